import { timestampMs } from "@bufbuild/protobuf/wkt";
import { me } from "../api/session";
import { Role, type Account } from "../gen/otys/lobby/v1/account_pb";
import {
  TournamentField,
  TournamentFormat,
  TournamentState,
  type Tournament,
} from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Terms } from "../tables/Terms";
import { Badge } from "../ui/Page";

export function formatOptions() {
  const words = t().tournaments;
  return [
    { value: TournamentFormat.SWISS, label: words.swiss },
    { value: TournamentFormat.ROUND_ROBIN, label: words.roundRobin },
    { value: TournamentFormat.KNOCKOUT, label: words.knockout },
  ];
}

export function fieldOptions() {
  return [
    { value: TournamentField.PEOPLE, label: t().leaderboards.people },
    { value: TournamentField.BOTS, label: t().bots.title },
    { value: TournamentField.MIXED, label: t().tournaments.mixed },
  ];
}

export function isOver({ state }: Tournament): boolean {
  return state === TournamentState.FINISHED || state === TournamentState.CANCELLED;
}

/** Whether the visitor may run a tournament or league: its organiser, unless dismissed, or the operator. */
export function runs({ organiser }: { organiser?: Account }): boolean {
  return me.value?.role === Role.OPERATOR || (me.value?.organiser === true && organiser?.id === me.value.id);
}

function StateBadge({ tournament }: { tournament: Tournament }) {
  const { states, roundOf } = t().tournaments;
  switch (tournament.state) {
    case TournamentState.SIGN_UP:
      return <Badge tone="lit">{tournament.checkInOpen ? states.checkIn : states.signUp}</Badge>;
    case TournamentState.RUNNING:
      if (tournament.settings?.allAtOnce) return <Badge tone="good">{states.underWay}</Badge>;
      return <Badge tone="good">{roundOf(tournament.currentRound, tournament.plannedRounds)}</Badge>;
    case TournamentState.PAUSED:
      return <Badge>{states.paused}</Badge>;
    case TournamentState.CANCELLED:
      return <Badge tone="bad">{states.cancelled}</Badge>;
    default:
      return <Badge>{states.finished}</Badge>;
  }
}

export function TournamentTerms({ tournament }: { tournament: Tournament }) {
  const { settings } = tournament;
  if (!settings) return null;
  const words = t().tournaments;
  return (
    <span class="terms">
      <StateBadge tournament={tournament} />{" "}
      <Badge>{formatOptions().find(({ value }) => value === settings.format)?.label}</Badge>{" "}
      {settings.knockoutSize > 0 && <Badge>{words.thenKnockout(settings.knockoutSize)}</Badge>}{" "}
      {settings.gamesPerPairing > 1 && <Badge>{words.gamesPerPairing(settings.gamesPerPairing)}</Badge>}{" "}
      <Badge>{words.tablesOf(settings.tableSize)}</Badge>{" "}
      <Badge>{fieldOptions().find(({ value }) => value === settings.field)?.label}</Badge>{" "}
      {settings.invitationOnly && <Badge>{words.invitationOnly}</Badge>}{" "}
      <Terms rated={settings.rated} options={settings.options} />
    </span>
  );
}

/** The date that matters most now. */
export function dateText(tournament: Tournament): string {
  const words = t().tournaments;
  const { settings, state, nextRoundTime, currentRound } = tournament;
  if (state === TournamentState.SIGN_UP)
    return settings?.startTime ? words.startsAt(dayAndTime(settings.startTime)) : words.startsByHand;
  if (nextRoundTime) return words.roundAt(currentRound + 1, dayAndTime(nextRoundTime));
  if (settings?.endTime && timestampMs(settings.endTime) > Date.now() && !isOver(tournament))
    return words.endsAt(dayAndTime(settings.endTime));
  return dayAndTime(settings?.startTime);
}

export function TournamentLine({ tournament }: { tournament: Tournament }) {
  return (
    <li>
      <div class="grow list-lines">
        <a class="list-link" href={`/tournament/${tournament.id}`}>
          <bdi>{tournament.settings?.name}</bdi>
        </a>
        <small class="soft">
          {[t().tournaments.entrants(tournament.entrants), dateText(tournament)].filter(Boolean).join(" · ")}
        </small>
        <TournamentTerms tournament={tournament} />
      </div>
    </li>
  );
}
