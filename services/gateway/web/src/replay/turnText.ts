import { HappeningCode } from "../gen/otys/rules/v1/happening_pb";
import type { MoveStep } from "../gen/otys/rules/v1/view_pb";
import { verbOf } from "../game/play/paths";
import { happeningsText } from "../game/words/happenings";
import { moveText } from "../game/words/moves";
import type { Game } from "./game";

// These follow from the moves, and do not help to tell one turn from another.
const consequences = [
  HappeningCode.GAINED,
  HappeningCode.GAIN_LOST,
  HappeningCode.PAID,
  HappeningCode.DOUBLED,
  HappeningCode.SPONSORS_ROTATED,
  HappeningCode.KEYS_CLEARED,
  HappeningCode.REWARD_REMOVED,
  HappeningCode.SURFACED,
  HappeningCode.DECK_RENEWED,
  HappeningCode.LAST_ROUND,
];

/** What a player chooses in some moves, in one line. Dots say that the turn goes on. */
export function turnText({ edition, start }: Game, names: string[], steps: MoveStep[]): string {
  const stepText = ({ move, happenings }: MoveStep) => {
    if (["keep", "accept"].includes(verbOf(move))) return moveText(move, edition, start, names);
    const chosen = happenings.filter(({ code }) => !consequences.includes(code));
    return happeningsText(edition, names, chosen);
  };
  const free = steps.filter(({ skipReason }) => !skipReason);
  const told = free.map(stepText).filter(Boolean).join(" · ");
  const last = steps.at(-1);
  return (told || moveText(last?.move ?? "", edition, start, names)) + (last?.endsTurn ? "" : " · …");
}
