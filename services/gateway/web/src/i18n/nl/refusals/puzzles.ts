import type { PuzzlesRefusals } from "../../../api/refusals/puzzles.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const puzzles: RefusalTexts<PuzzlesRefusals> = {
  HIDDEN_IN_PUZZLE: "Een puzzel los je op met de contracten en fiches die aan het begin open liggen.",
  NO_OWN_PUZZLES: "In je spellen is nog geen puzzel gevonden. Doorzoek ze bij Puzzels.",
  PUZZLE_ENDED: "Deze puzzel is al afgelopen.",
  PUZZLE_NOT_FOUND: "Die puzzel bestaat niet, of komt uit het spel van iemand anders.",
};
