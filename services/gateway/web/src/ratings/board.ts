// Which leaderboard an address names. The page and the embed read the same query.
import { Population, type Season } from "../gen/otys/scoring/v1/leaderboard_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { queryValue } from "../router";

export function boardInAddress() {
  return {
    players: Number(queryValue("players")) || 2,
    population: queryValue("of") === "bots" ? Population.BOTS : Population.PEOPLE,
    season: queryValue("season"),
    includeProvisional: Boolean(queryValue("all")),
    includeForm: true,
  };
}

/** The part of the address that shows the same board to anybody. */
export function publicBoardQuery(): Record<string, string> {
  const of = queryValue("of") === "bots" ? "bots" : "";
  const query = { players: queryValue("players"), of, season: queryValue("season"), all: queryValue("all") };
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value));
}

export function seasonDates({ startTime, endTime }: Season): string {
  // A season's end is the first moment after it.
  const lastMoment = endTime && { ...endTime, seconds: endTime.seconds - 1n };
  return `${day(startTime, "UTC")} – ${day(lastMoment, "UTC")}`;
}

export function boardTitle(players: number, season: Season | undefined): string {
  return `${t().common.playerCount(players)} · ${season ? seasonDates(season) : t().leaderboards.allTime}`;
}
