import { useEffect } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad } from "../api/hooks";
import { SeatState, type Table } from "../gen/otys/lobby/v1/table_pb";
import { MatchFilter, type MatchSummary } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { myTables } from "../shell/myTables";
import { mostUrgentFirst, waitingMatches } from "../shell/waitingMatches";
import { SeatName } from "../tables/Seats";
import { Terms } from "../tables/Terms";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { MatchCard, waitsForMe } from "./MatchCard";

const largestPage = 100;

function WaitingTableCard({ table }: { table: Table }) {
  const seated = table.seats.filter((seat) => seat.state === SeatState.TAKEN);
  return (
    <li>
      <a class="card" href={`/table/${table.id}`}>
        <span class="card-head">{t().waiting.waitingFor(table.players - seated.length)}</span>
        {seated.map((seat) => (
          <span key={seat.number} class="player">
            <SeatName seat={seat} />
          </span>
        ))}
        <Terms rated={table.rated} options={table.options} />
      </a>
    </li>
  );
}

/** The visitor's matches, those that wait for them first, and the tables at which they sit. */
export function MyGames({ accountId }: { accountId: string }) {
  const tables = myTables.value;
  const running = useLoad(
    () => matches.listMatches({ accountId, filter: MatchFilter.IN_PROGRESS, pageSize: largestPage }),
    [accountId],
  );
  useEffect(running.reload, [waitingMatches.value, tables]);
  const stillMine = ({ info, seats }: MatchSummary) =>
    info?.players.some((player, index) => player.accountId === accountId && !seats[index]?.left);
  const all = (running.data?.matches ?? []).filter(stillMine);
  // An urgent game may be too old for the first page of those in progress.
  const older = waitingMatches.value.filter(
    ({ info }) => !running.data?.matches.some((match) => match.info?.matchId === info?.matchId),
  );
  const toMove = [...all.filter(waitsForMe), ...(running.data?.nextPageToken ? older : [])].sort(mostUrgentFirst);
  const mine = [...toMove, ...all.filter((match) => !waitsForMe(match))];
  if (mine.length === 0 && tables.length === 0) return <ErrorNote error={running.error} onRetry={running.reload} />;
  return (
    <Panel title={t().home.myGames} actions={<a href={`/player/${accountId}`}>{t().home.pastGames}</a>}>
      <ul class="cards">
        {mine.map((match) => (
          <MatchCard key={match.info?.matchId} match={match} />
        ))}
        {tables.map((table) => (
          <WaitingTableCard key={table.id} table={table} />
        ))}
      </ul>
    </Panel>
  );
}
