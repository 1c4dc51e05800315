import type { MatchesRefusals } from "../../../api/refusals/matches.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const matches: Partial<RefusalTexts<MatchesRefusals>> = {
  MATCH_ID_MISSING: "No game was named.",
  MATCH_NOT_FOUND: "There is no such game. Check the link.",
  MOVE_COUNT: "This turn has too many moves to send at once.",
  MOVE_MUST_BE_LAST: "That move has to be sent before you go on.",
  MOVE_REVEALS: "That move shows something hidden, so it cannot be tried out first.",
  NOT_YOUR_SEAT: "That seat is not yours.",
  NOT_YOUR_TURN: "It is not your turn.",
  NO_GAME_NAMED: "Choose a game or a record to review.",
  WRONG_SEQ: "The game has moved on meanwhile. Have a look at the new position.",
};
