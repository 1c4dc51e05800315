import "../tournaments/competition.css";
import "./leagues.css";
import { nameOf } from "../api/accounts";
import { useWatch } from "../api/hooks";
import { LeagueState, type League, type LeagueDetails, type LeagueSettings } from "../gen/otys/lobby/v1/league_pb";
import { LeagueService } from "../gen/otys/lobby/v1/league_service_pb";
import { t } from "../tournaments/texts";
import { runs } from "../tournaments/describe";
import { Page, Panel } from "../ui/Page";
import { LoadedPage } from "../ui/Status";
import { LeagueTerms, nextSeasonText } from "./describe";
import { Division } from "./Division";
import { History } from "./History";
import { Membership } from "./Membership";
import { NextSeason } from "./NextSeason";
import { Organising } from "./Organising";

function About({ settings }: { settings: LeagueSettings }) {
  const words = t().leagues.about;
  return (
    <Panel title={words.title}>
      {settings.description && (
        <p class="written" dir="auto">
          {settings.description}
        </p>
      )}
      <p class="soft">{words.seasons(settings.seasonDays, settings.breakDays)}</p>
      <p class="soft">{words.moves(settings.promoted)}</p>
    </Panel>
  );
}

function Details({ details, league }: { details: LeagueDetails; league: League }) {
  const { organiser, season, state, settings } = league;
  const lead = (
    <div class="list-lines">
      <p>{t().tournaments.organisedBy(organiser ? nameOf(organiser.id, organiser.name) : t().tournaments.operator)}</p>
      <LeagueTerms league={league} />
    </div>
  );
  const running = state === LeagueState.RUNNING;
  // The history changes when a season ends, and in the break after it with a correction.
  const historyKey = [
    season,
    ...(running ? [] : details.divisions.map(({ tournament }) => tournament?.version)),
  ].join();
  const schedule = nextSeasonText(league);
  const next = <NextSeason league={league} members={details.members} />;
  const tools = runs(league) && !league.closed && <Organising league={league} details={details} />;
  return (
    <Page title={settings?.name ?? ""} lead={lead}>
      {schedule && <p class={league.paused ? "note warn" : "note"}>{schedule}</p>}
      {organiser && (organiser.banned || !organiser.organiser) && !league.closed && (
        <p class="note warn">{t().runLeague.organiserGone}</p>
      )}
      <div class="columns">
        <div class="stack">
          {season === 0 && tools}
          <Membership league={league} />
          {details.divisions.map((division) => (
            <Division key={division.number} season={season} division={division} />
          ))}
          {season === 0 && next}
        </div>
        <div class="stack">
          {season > 0 && next}
          {season > (running ? 1 : 0) && <History key={historyKey} league={league} />}
          {settings && <About settings={settings} />}
          {season > 0 && tools}
        </div>
      </div>
    </Page>
  );
}

export function LeaguePage({ leagueId }: { leagueId: string }) {
  const watched = useWatch(LeagueService.method.watchLeague, { leagueId });
  return (
    <LoadedPage from={watched}>
      {({ details }) => details?.league && <Details details={details} league={details.league} />}
    </LoadedPage>
  );
}
