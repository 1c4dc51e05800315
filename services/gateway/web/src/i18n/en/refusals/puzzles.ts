import type { PuzzlesRefusals } from "../../../api/refusals/puzzles.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const puzzles: Partial<RefusalTexts<PuzzlesRefusals>> = {
  NO_OWN_PUZZLES: "No puzzle has been found in your games yet. Search them under Puzzles.",
};
