import { useState } from "preact/hooks";
import { hints } from "../../api/clients";
import { errorText } from "../../api/errors";
import { useAction } from "../../api/hooks";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import type { Staging } from "./Staging";

/** Whether the server gives hints here: in unrated games against bots alone, except for the daily deal. */
export function offersHints({ info, yourSeat }: View): boolean {
  if (!info || info.rated || info.tournamentId || info.practice?.day) return false;
  const bots = [AccountKind.BOT, AccountKind.HOUSE_BOT];
  return info.players.every(({ kind }, index) => index + 1 === yourSeat || bots.includes(kind));
}

/** Asks for the rest of the turn, and suggests its next move for as long as the player follows it. */
export function useHint(staging: Staging | undefined) {
  const [plan, setPlan] = useState<{ staging?: Staging; from: number; moves: string[] }>({ from: 0, moves: [] });
  const ask = useAction(async () => {
    if (!staging || staging.busy.value) return;
    const { matchId, seq } = staging.base;
    const staged = staging.moves;
    try {
      const { moves } = await hints.getHint({ matchId, seq, moves: staged });
      staging.note.value = undefined;
      setPlan({ staging, from: staged.length, moves: [...staged, ...moves] });
    } catch (error) {
      staging.note.value = () => errorText(error);
    }
  });
  const made = staging?.stage.value.steps.map(({ move }) => move) ?? [];
  const following =
    plan.staging === staging && made.length >= plan.from && made.every((move, index) => move === plan.moves[index]);
  return { ask: ask.run, busy: ask.busy, move: following ? plan.moves[made.length] : undefined };
}

export type Hint = ReturnType<typeof useHint>;
