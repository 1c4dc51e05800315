import "./competition.css";
import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { useWatch } from "../api/hooks";
import {
  TournamentFormat,
  TournamentState,
  type Tournament,
  type TournamentDetails,
} from "../gen/otys/lobby/v1/tournament_pb";
import { TournamentService } from "../gen/otys/lobby/v1/tournament_service_pb";
import { dayAndTime, minutesAndSeconds } from "../i18n/format";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { LoadedPage } from "../ui/Status";
import { useNow } from "../ui/useNow";
import { About } from "./About";
import { Announcements } from "./Announcements";
import { Bracket } from "./Bracket";
import { CrossTable } from "./CrossTable";
import { dateText, isOver, runs, TournamentTerms } from "./describe";
import { Entering } from "./Entering";
import { Entrants } from "./Entrants";
import { NextGames } from "./NextGames";
import { Organising } from "./Organising";
import { isBye } from "./pairings";
import { Podium } from "./Podium";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { t } from "./texts";

const countdownSeconds = 3600;

interface Props {
  details: TournamentDetails;
  tournament: Tournament;
}

function Schedule({ tournament }: { tournament: Tournament }) {
  const words = t().tournaments;
  const now = useNow();
  const { nextRoundTime, state } = tournament;
  if (state === TournamentState.PAUSED) return <p class="note warn">{words.pausedText}</p>;
  if (!nextRoundTime) return state === TournamentState.SIGN_UP ? <p class="note">{dateText(tournament)}</p> : null;
  const seconds = Math.max(0, (timestampMs(nextRoundTime) - now) / 1000);
  const round = tournament.currentRound + 1;
  return (
    <p class="note" role="timer">
      {seconds < countdownSeconds ? words.roundIn(round, minutesAndSeconds(seconds)) : dateText(tournament)}
    </p>
  );
}

/** Without rounds, this tells how far a tournament has come. */
function Progress({ details, tournament }: Props) {
  const games = details.rounds.flatMap(({ tables }) => tables).filter((table) => !isBye(table));
  const played = t().competition.played(games.filter(({ finished }) => finished).length, games.length);
  const { endTime } = tournament.settings ?? {};
  return <p class="note">{endTime ? `${played} · ${t().tournaments.endsAt(dayAndTime(endTime))}` : played}</p>;
}

function SignUp({ details, tournament, organising }: Props & { organising: boolean }) {
  return (
    <div class="columns">
      <div class="stack">
        {!isOver(tournament) && <Entering tournament={tournament} standings={details.standings} />}
        <Entrants tournament={tournament} standings={details.standings} organising={organising} />
      </div>
      <About tournament={tournament} />
    </div>
  );
}

function Play({ details, tournament, organising }: Props & { organising: boolean }) {
  return (
    <>
      <Bracket details={details} />
      <div class="columns standings-first">
        <div class="stack">
          <Standings details={details} />
          {tournament.settings?.format === TournamentFormat.ROUND_ROBIN && <CrossTable details={details} />}
        </div>
        <Rounds details={details} organising={organising} />
      </div>
      <About tournament={tournament} />
      {!isOver(tournament) && <Entering tournament={tournament} standings={details.standings} />}
    </>
  );
}

function Details({ details, tournament }: Props) {
  const { organiser, leagueId, settings, state, nextRoundTime } = tournament;
  const begun = details.rounds.length > 0;
  const running = begun && !isOver(tournament);
  // Before the start there is little else to see, and much to arrange.
  const [toolsOpen, setToolsOpen] = useState(!begun);
  const isOrganiser = runs(tournament);
  const organising = isOrganiser && toolsOpen;
  const lead = (
    <div class="list-lines">
      <p>
        {t().tournaments.organisedBy(organiser ? nameOf(organiser.id, organiser.name) : t().tournaments.operator)}{" "}
        {leagueId && <a href={`/league/${leagueId}`}>{t().competition.toLeague}</a>}
      </p>
      <TournamentTerms tournament={tournament} />
    </div>
  );
  const tools = isOrganiser && (
    <Button size="small" aria-expanded={toolsOpen} onClick={() => setToolsOpen(!toolsOpen)}>
      {toolsOpen ? t().organising.hideTools : t().organising.showTools}
    </Button>
  );
  return (
    <Page title={settings?.name ?? ""} lead={lead} actions={tools}>
      {running && <NextGames details={details} />}
      {organiser && (organiser.banned || !organiser.organiser) && !isOver(tournament) && !leagueId && (
        <p class="note warn">{t().organising.organiserGone}</p>
      )}
      {state === TournamentState.FINISHED && <Podium details={details} />}
      {!isOver(tournament) && <Schedule tournament={tournament} />}
      {running && settings?.allAtOnce && !nextRoundTime && details.bracket.length === 0 && (
        <Progress details={details} tournament={tournament} />
      )}
      {organising && <Organising tournament={tournament} standings={details.standings} />}
      <Announcements details={details} organising={organising} />
      {begun ? (
        <Play details={details} tournament={tournament} organising={organising} />
      ) : (
        <SignUp details={details} tournament={tournament} organising={organising} />
      )}
    </Page>
  );
}

export function TournamentPage({ tournamentId }: { tournamentId: string }) {
  const watched = useWatch(TournamentService.method.watchTournament, { tournamentId });
  return (
    <LoadedPage from={watched}>
      {({ details }) => details?.tournament && <Details details={details} tournament={details.tournament} />}
    </LoadedPage>
  );
}
