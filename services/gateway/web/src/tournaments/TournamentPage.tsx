import { timestampMs } from "@bufbuild/protobuf/wkt";
import { nameOf } from "../api/accounts";
import { useWatch } from "../api/hooks";
import { me } from "../api/session";
import { TournamentState, type Tournament, type TournamentDetails } from "../gen/otys/lobby/v1/tournament_pb";
import { TournamentService } from "../gen/otys/lobby/v1/tournament_service_pb";
import { t } from "../i18n";
import { dayAndTime, minutesAndSeconds } from "../i18n/format";
import { Page } from "../ui/Page";
import { LoadedPage } from "../ui/Status";
import { useNow } from "../ui/useNow";
import { isOver, startText, TournamentTerms } from "./describe";
import { Entering } from "./Entering";
import { Organising } from "./Organising";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";

const countdownSeconds = 3600;

function Schedule({ tournament }: { tournament: Tournament }) {
  const words = t().tournaments;
  const now = useNow();
  const { nextRoundTime, state } = tournament;
  if (state === TournamentState.PAUSED) return <p class="note warn">{words.pausedText}</p>;
  if (!nextRoundTime) return state === TournamentState.SIGN_UP ? <p class="note">{startText(tournament)}</p> : null;
  const seconds = Math.max(0, (timestampMs(nextRoundTime) - now) / 1000);
  const round = tournament.currentRound + 1;
  return (
    <p class="note" role="timer">
      {seconds < countdownSeconds
        ? words.roundIn(round, minutesAndSeconds(seconds))
        : words.roundAt(round, dayAndTime(nextRoundTime))}
    </p>
  );
}

function Details({ details, tournament }: { details: TournamentDetails; tournament: Tournament }) {
  const { standings, rounds } = details;
  const { organiser } = tournament;
  const organising = me.value !== undefined && organiser?.id === me.value.id;
  const lead = (
    <div class="list-lines">
      <p>{t().tournaments.organisedBy(organiser ? nameOf(organiser.id, organiser.name) : t().tournaments.operator)}</p>
      <TournamentTerms tournament={tournament} />
    </div>
  );
  return (
    <Page title={tournament.settings?.name ?? ""} lead={lead}>
      {!isOver(tournament) && <Schedule tournament={tournament} />}
      <div class="columns">
        <div class="stack">
          {!isOver(tournament) && <Entering tournament={tournament} standings={standings} />}
          <Standings tournament={tournament} standings={standings} />
        </div>
        <div class="stack">
          {organising && !isOver(tournament) && <Organising tournament={tournament} standings={standings} />}
          <Rounds tournamentId={tournament.id} rounds={rounds} standings={standings} organising={organising} />
        </div>
      </div>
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
