import type { AnalysisRefusals } from "../../../api/refusals/analysis.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const analysis: RefusalTexts<AnalysisRefusals> = {
  NO_SUCH_POSITION: ({ moves }) => `Dit spel heeft maar ${moves} zetten.`,
  REVIEW_NOT_FOUND: "De analyse kon niet worden gemaakt.",
};
