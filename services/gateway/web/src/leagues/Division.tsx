import { me } from "../api/session";
import { LeagueMove } from "../gen/otys/lobby/v1/league_news_pb";
import type { LeagueDivision } from "../gen/otys/lobby/v1/league_pb";
import { TournamentState } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { dayAndTime, decimal } from "../i18n/format";
import { earnsMedal } from "../tournaments/Podium";
import { Badge, DataTable, Panel, Rank } from "../ui/Page";
import { Entrant, MoveMark } from "./Entrant";

function stateText({ tournament }: LeagueDivision): string {
  const { states } = t().tournaments;
  switch (tournament?.state) {
    case TournamentState.FINISHED:
      return states.finished;
    case TournamentState.CANCELLED:
      return t().leagues.calledOff;
    case TournamentState.PAUSED:
      return states.paused;
    default:
      return t().leagues.endsBy(dayAndTime(tournament?.settings?.endTime));
  }
}

/** A division's table, with the places that go up and down. Its tournament's page has the games. */
export function Division({ season, division }: { season: number; division: LeagueDivision }) {
  const words = t().leagues;
  const { number, tournament, standings, promoted, relegated } = division;
  const title = words.seasonAndDivision(season, number);
  const finished = tournament?.state === TournamentState.FINISHED;
  // Before the first result the order is only that of a lot.
  const played = finished || standings.some(({ games }) => games > 0);
  const moveAt = (index: number) =>
    index < promoted ? LeagueMove.UP : index >= standings.length - relegated ? LeagueMove.DOWN : LeagueMove.STAY;
  return (
    <Panel title={title} actions={<a href={`/tournament/${tournament?.id ?? ""}`}>{words.games}</a>}>
      <DataTable label={title}>
        <thead>
          <tr>
            <th aria-label={t().leaderboards.rank}>#</th>
            <th class="name">{t().common.player}</th>
            <th>{words.played}</th>
            <th>{t().tournaments.score}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => {
            const { account, rank, games, score, withdrawn } = standing;
            return (
              <tr key={account?.id} aria-current={account?.id === me.value?.id || undefined}>
                <td>
                  <span class="league-rank">
                    <Rank rank={played ? rank : 0} medals={finished && earnsMedal(standing) ? 3 : 0} />
                    {played && <MoveMark move={moveAt(index)} />}
                  </span>
                </td>
                <th scope="row">
                  <Entrant account={account} />
                  {withdrawn && !account?.banned && <Badge>{t().tournaments.withdrawn}</Badge>}
                </th>
                <td>{games}</td>
                <td>
                  <b>{decimal(score)}</b>
                </td>
              </tr>
            );
          })}
        </tbody>
      </DataTable>
      <small class="soft">{stateText(division)}</small>
    </Panel>
  );
}
