import "./competition.css";
import { nameOf } from "../api/accounts";
import { me } from "../api/session";
import {
  TournamentFormat,
  type ScoreInterval,
  type Tournament,
  type TournamentDetails,
  type TournamentStanding,
} from "../gen/otys/lobby/v1/tournament_pb";
import { decimal, percent } from "../i18n/format";
import { Badge, DataTable, Panel, Rank } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { isOver } from "./describe";
import { earnsMedal } from "./Podium";
import { roundName } from "./roundName";
import { t } from "./texts";

export interface StandingsProps {
  tournament: Tournament;
  standings: TournamentStanding[];
}

export function Entrant({ tournament, standing }: { tournament: Tournament; standing: TournamentStanding }) {
  const words = t().tournaments;
  const { account, author, withdrawn, unconfirmed, noShows, checkedIn } = standing;
  return (
    <>
      {account && <PlayerLink id={account.id} name={account.name} />}{" "}
      {author && (
        <small class="soft author">
          {t().competition.by} <bdi>{nameOf(author.id, author.name)}</bdi>
        </small>
      )}{" "}
      {account?.banned ? <Badge tone="bad">{words.banned}</Badge> : withdrawn && <Badge>{words.withdrawn}</Badge>}{" "}
      {noShows > 0 && <Badge tone="bad">{words.noShows(noShows)}</Badge>}{" "}
      {unconfirmed && !withdrawn && !isOver(tournament) && <Badge>{words.unconfirmed}</Badge>}{" "}
      {checkedIn && tournament.checkInOpen && <Badge tone="good">{t().competition.checkedIn}</Badge>}
    </>
  );
}

/** A phone has no room for the tie-breaks' columns, so there they stand under the names of those who are level. */
function TieBreaks({ standing }: { standing: TournamentStanding }) {
  const words = t().tournaments;
  return (
    <small class="tie-breaks soft">
      <span>{t().competition.tieBreaks}:</span>{" "}
      <span>
        {words.opponentsScore} {decimal(standing.opponentsScore)}
      </span>{" "}
      <span>
        {words.beatenScore} {decimal(standing.beatenScore)}
      </span>{" "}
      <span>
        {t().leaderboards.wins} {standing.wins}
      </span>
    </small>
  );
}

function Interval({ interval: { mean, low, high } }: { interval: ScoreInterval }) {
  return (
    <small class="interval soft">
      <i style={{ "--low": low, "--high": high, "--mean": mean }} />
      {t().competition.interval(percent(mean), percent(low), percent(high))}
    </small>
  );
}

/** The name of the last round of the knockout that each of its entrants has reached. */
function roundsReached(details: TournamentDetails): Map<string | undefined, string> {
  return new Map(
    details.bracket.flatMap(({ round, pairings }) =>
      pairings.flatMap(({ seats }) => seats.map(({ accountId }) => [accountId, roundName(details, round)] as const)),
    ),
  );
}

export function Standings({ details }: { details: TournamentDetails }) {
  const words = t().tournaments;
  const { tournament, standings } = details;
  if (!tournament) return null;
  const byScore = tournament.settings?.format !== TournamentFormat.KNOCKOUT;
  const reached = roundsReached(details);
  const isLevel = ({ score, games }: TournamentStanding, index: number) =>
    games > 0 && (standings[index - 1]?.score === score || standings[index + 1]?.score === score);
  const qualifying = reached.size > 0 ? [] : standings.filter(({ withdrawn }) => !withdrawn);
  const lastToQualify = qualifying[(tournament.settings?.knockoutSize ?? 0) - 1];
  return (
    <Panel title={words.standings}>
      <DataTable label={words.standings}>
        <thead>
          <tr>
            <th>{t().leaderboards.rank}</th>
            <th class="name">{t().common.player}</th>
            <th class="wide-only">{t().leaderboards.games}</th>
            {byScore && <th>{words.score}</th>}
            {byScore &&
              [words.opponentsScore, words.beatenScore, t().leaderboards.wins].map((name, index) => (
                <th key={name} class="wide-only tie-break">
                  <small>{t().competition.tieBreak(index + 1)}</small> {name}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <tr
              key={standing.account?.id}
              class={standing === lastToQualify ? "cut" : undefined}
              aria-current={standing.account?.id === me.value?.id || undefined}
            >
              <td>
                <Rank
                  rank={standing.games + standing.byes > 0 ? standing.rank : 0}
                  medals={earnsMedal(standing) && (byScore || isOver(tournament)) ? undefined : 0}
                />
              </td>
              <th scope="row">
                <Entrant tournament={tournament} standing={standing} />{" "}
                {reached.has(standing.account?.id) && <Badge>{reached.get(standing.account?.id)}</Badge>}
                {byScore && isLevel(standing, index) && <TieBreaks standing={standing} />}
                {standing.interval && <Interval interval={standing.interval} />}
              </th>
              <td class="wide-only">{standing.games}</td>
              {byScore && (
                <td>
                  <b>{decimal(standing.score)}</b>
                </td>
              )}
              {byScore &&
                [standing.opponentsScore, standing.beatenScore, standing.wins].map((value, column) => (
                  <td key={column} class="wide-only soft">
                    {decimal(value)}
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
      {standings.some(({ interval }) => interval) && <small class="soft">{t().competition.intervalHint}</small>}
    </Panel>
  );
}
