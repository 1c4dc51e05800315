import type { MatchesRefusals } from "../../../api/refusals/matches.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const matches: Partial<RefusalTexts<MatchesRefusals>> = {
  WRONG_SEQ: "The game has moved on meanwhile. Have a look at the new position.",
};
