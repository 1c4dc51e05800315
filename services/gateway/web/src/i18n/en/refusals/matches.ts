import type { MatchesRefusals } from "../../../api/refusals/matches.gen";
import type { RefusalTexts } from "../../refusalTexts";

function whatIsWrong({ problem, line, field, move }: Record<MatchesRefusals["BAD_RECORD"], string>): string {
  const where = Number(line) > 0 ? ` (line ${line})` : "";
  const sentences: Record<string, string | undefined> = {
    empty: "The file is empty.",
    too_large: "The file is too large.",
    not_text: "The file is not plain text. Save it as JSON or YAML.",
    syntax: `The file is not valid JSON or YAML${where}.`,
    edition: "This is an edition, not the record of a game.",
    field: field ? `Its part “${field}” is missing or wrong${where}.` : "This is not the record of a game.",
    move: `Move ${move} cannot be read, or is not allowed.`,
    result: "The result in the file does not follow from its moves.",
  };
  return sentences[problem] ?? "";
}

export const matches: Partial<RefusalTexts<MatchesRefusals>> = {
  BAD_RECORD: (args) => `This record cannot be replayed. ${whatIsWrong(args)}`,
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
