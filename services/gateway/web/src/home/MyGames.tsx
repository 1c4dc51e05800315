import { useEffect } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad, useWatch } from "../api/hooks";
import { SeatState, type Table } from "../gen/otys/lobby/v1/table_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";
import { MatchFilter, type MatchSummary } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { waitingMatches } from "../shell/waitingMatches";
import { Terms } from "../tables/Terms";
import { Panel } from "../ui/Page";
import { PlayerName } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { MatchCard, secondsToMove, waitsForMe } from "./MatchCard";

const largestPage = 100;

function WaitingTableCard({ table }: { table: Table }) {
  const seated = table.seats.filter((seat) => seat.state === SeatState.TAKEN);
  return (
    <li>
      <a class="card" href={`/table/${table.id}`}>
        <span class="card-head">{t().waiting.waitingFor(table.players - seated.length)}</span>
        {seated.map(({ number, account, label }) => (
          <span key={number} class="player">
            {account && <PlayerName id={account.id} name={label || account.name} />}
          </span>
        ))}
        <Terms rated={table.rated} options={table.options} />
      </a>
    </li>
  );
}

/** The visitor's matches, those that wait for them first, and the tables at which they sit. */
export function MyGames({ accountId }: { accountId: string }) {
  const tables = useWatch(TableService.method.watchTables, { mine: true }).data?.tables;
  const running = useLoad(
    () => matches.listMatches({ accountId, filter: MatchFilter.IN_PROGRESS, pageSize: largestPage }),
    [accountId],
  );
  useEffect(running.reload, [waitingMatches.value, tables]);
  const stillMine = ({ info, seats }: MatchSummary) =>
    info?.players.some((player, index) => player.accountId === accountId && !seats[index]?.left);
  const all = (running.data?.matches ?? []).filter(stillMine);
  const mostUrgentFirst = (a: MatchSummary, b: MatchSummary) => secondsToMove(a) - secondsToMove(b) || 0;
  const mine = [...all.filter(waitsForMe).sort(mostUrgentFirst), ...all.filter((match) => !waitsForMe(match))];
  if (mine.length === 0 && !tables?.length) return <ErrorNote error={running.error} onRetry={running.reload} />;
  return (
    <Panel title={t().home.myGames} actions={<a href={`/player/${accountId}`}>{t().home.pastGames}</a>}>
      <ul class="cards">
        {mine.map((match) => (
          <MatchCard key={match.info?.matchId} match={match} />
        ))}
        {tables?.map((table) => (
          <WaitingTableCard key={table.id} table={table} />
        ))}
      </ul>
    </Panel>
  );
}
