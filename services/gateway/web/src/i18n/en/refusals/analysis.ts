import type { AnalysisRefusals } from "../../../api/refusals/analysis.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const analysis: RefusalTexts<AnalysisRefusals> = {
  NO_SUCH_POSITION: ({ moves }) => `This game has only ${moves} moves.`,
  REVIEW_NOT_FOUND: "The review could not be made.",
};
