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

function StateBadge({ tournament }: { tournament: Tournament }) {
  const { states, roundOf } = t().tournaments;
  switch (tournament.state) {
    case TournamentState.SIGN_UP:
      return <Badge tone="lit">{states.signUp}</Badge>;
    case TournamentState.RUNNING:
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
      <Badge>{words.tablesOf(settings.tableSize)}</Badge>{" "}
      <Badge>{fieldOptions().find(({ value }) => value === settings.field)?.label}</Badge>{" "}
      {settings.invitationOnly && <Badge>{words.invitationOnly}</Badge>}{" "}
      <Terms rated={settings.rated} options={settings.options} />
    </span>
  );
}

export function startText({ settings, state }: Tournament): string {
  if (state !== TournamentState.SIGN_UP) return dayAndTime(settings?.startTime);
  return settings?.startTime ? t().tournaments.startsAt(dayAndTime(settings.startTime)) : t().tournaments.startsByHand;
}
