import { me } from "../api/session";
import type { MatchSummary } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { listOf } from "../i18n/format";

interface Props {
  match: MatchSummary;
  names: string[];
}

/** The line of a match's card that says why its clocks stand still, or that an offer waits. */
export function CourtesyLine({ match: { info, seats, offer, pausedUntil }, names }: Props) {
  const words = t().courtesies;
  const away = names.filter((_, index) => seats[index]?.holidayUntil);
  const parts = [
    offer?.awaitedSeats.some((seat) => info?.players[seat - 1]?.accountId === me.value?.id) && words.offerWaits,
    pausedUntil && words.paused,
    away.length > 0 && words.onHoliday(listOf(away)),
  ].filter(Boolean);
  return parts.length > 0 ? <small>{parts.join(" · ")}</small> : null;
}
