import { useState } from "preact/hooks";
import { hints } from "../../api/clients";
import { errorText } from "../../api/errors";
import { useAction } from "../../api/hooks";
import type { Reason } from "../../gen/otys/bots/v1/reason_pb";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import type { Staging } from "./Staging";

/** Whether the server gives hints here: in unrated games against bots alone, except for the daily deal. */
export function offersHints({ info, yourSeat }: View): boolean {
  if (!info || info.rated || info.tournamentId || info.practice?.day) return false;
  const bots = [AccountKind.BOT, AccountKind.HOUSE_BOT];
  return info.players.every(({ kind }, index) => index + 1 === yourSeat || bots.includes(kind));
}

interface Plan {
  staging?: Staging;
  /** The number of moves that were staged when the hint was asked for. They come first in `moves`. */
  from: number;
  moves: string[];
  reason?: Reason;
}

/** Asks for the rest of the turn, and suggests its next move for as long as the player follows it. */
export function useHint(staging: Staging | undefined) {
  const [plan, setPlan] = useState<Plan>({ from: 0, moves: [] });
  const ask = useAction(async () => {
    if (!staging || staging.busy.value) return;
    const { matchId, seq } = staging.base;
    const staged = staging.moves;
    try {
      const { moves, reasons } = await hints.getHint({ matchId, seq, moves: staged });
      staging.note.value = undefined;
      setPlan({ staging, from: staged.length, moves: [...staged, ...moves], reason: reasons[0] });
    } catch (error) {
      staging.note.value = () => errorText(error);
    }
  });
  const made = staging?.stage.value.steps.map(({ move }) => move) ?? [];
  const following =
    plan.staging === staging && made.length >= plan.from && made.every((move, index) => move === plan.moves[index]);
  const move = following ? plan.moves[made.length] : undefined;
  return { ask: ask.run, busy: ask.busy, move, reason: move ? plan.reason : undefined };
}

export type Hint = ReturnType<typeof useHint>;
