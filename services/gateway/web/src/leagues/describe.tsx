import { LeagueState, type League } from "../gen/otys/lobby/v1/league_pb";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Terms } from "../tables/Terms";
import { Badge } from "../ui/Page";

function StateBadge({ league }: { league: League }) {
  const words = t().leagues;
  switch (league.state) {
    case LeagueState.SIGN_UP:
      return <Badge tone="lit">{t().tournaments.states.signUp}</Badge>;
    case LeagueState.RUNNING:
      return <Badge tone="good">{words.season(league.season)}</Badge>;
    case LeagueState.BREAK:
      return <Badge tone="lit">{words.between}</Badge>;
    default:
      return <Badge>{words.closed}</Badge>;
  }
}

export function LeagueTerms({ league }: { league: League }) {
  const { settings } = league;
  if (!settings) return null;
  return (
    <span class="terms">
      <StateBadge league={league} /> <Badge>{t().leagues.divisionsOf(settings.divisionSize)}</Badge>{" "}
      <Badge>{t().tournaments.tablesOf(settings.tableSize)}</Badge>{" "}
      {settings.invitationOnly && <Badge>{t().tournaments.invitationOnly}</Badge>}{" "}
      <Terms rated={settings.rated} options={settings.options} />
    </span>
  );
}

/** When the next season starts, as far as that can be said. */
export function nextSeasonText({ state, season, closed, paused, nextSeasonTime }: League): string {
  const words = t().leagues;
  if (closed) return state === LeagueState.RUNNING ? words.lastSeason : "";
  if (paused) return words.paused(season + 1);
  if (nextSeasonTime) return words.startsAt(season + 1, dayAndTime(nextSeasonTime));
  return state === LeagueState.SIGN_UP ? words.startsByHand : "";
}

/** The visitor's division and rank in the latest season. */
export function partText({ yourPart, season, state }: League): string {
  const words = t().leagues;
  if (!yourPart?.division) return yourPart ? words.startsIn(season + 1) : "";
  const { division, rank } = yourPart;
  return state === LeagueState.RUNNING ? words.playing(division, rank) : words.finished(season, division, rank);
}
