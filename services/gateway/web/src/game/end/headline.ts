import type { Result } from "../../gen/otys/rules/v1/match_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { ownSeats } from "../match/Session";

/** Who has won. */
export function headline({ view, result, names }: { view: View; result: Result; names: string[] }): string {
  const words = t().game.end;
  const winners = names.filter((_, index) => result.places[index] === 1);
  if (winners.length === 0) return words.noResult;
  if (winners.length > 1) return words.sharedWin(listOf(winners));
  const youWin = ownSeats(view).length === 1 && result.places[view.yourSeat - 1] === 1;
  return youWin ? words.youWin : words.wins(listOf(winners));
}
