import type { TournamentDetails } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "./texts";

/** A knockout's last rounds have names of their own. */
export function roundName({ bracket }: TournamentDetails, round: number): string {
  const { final, semiFinals, quarterFinals } = t().competition;
  const fromLast = bracket.toReversed().findIndex((each) => each.round === round);
  return [final, semiFinals, quarterFinals][fromLast] ?? t().common.round(round);
}
