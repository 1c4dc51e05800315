import { useState } from "preact/hooks";
import { SeatState, type Table } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { myTables } from "../shell/myTables";
import { myMatches, waitingMatches } from "../shell/waitingMatches";
import { SeatName } from "../tables/Seats";
import { Terms } from "../tables/Terms";
import { UnreadMark } from "../talk/unread";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { MatchCard } from "./MatchCard";

/** Games that wait for others must not push the rest of the page out of reach. */
const othersShownAtFirst = 4;

function WaitingTableCard({ table }: { table: Table }) {
  const seated = table.seats.filter((seat) => seat.state === SeatState.TAKEN);
  return (
    <li>
      <a class="card" href={`/table/${table.id}`}>
        <span class="card-head">
          {t().waiting.waitingFor(table.players - seated.length)} <UnreadMark id={table.id} />
        </span>
        {seated.map((seat) => (
          <span key={seat.number} class="player">
            <SeatName seat={seat} />
          </span>
        ))}
        <Terms rated={table.rated} options={table.options} admission={table.admission} />
      </a>
    </li>
  );
}

/** The visitor's matches, those that wait for them first, and the tables at which they sit. */
export function MyGames({ accountId, always }: { accountId: string; always?: boolean }) {
  const [all, setAll] = useState(false);
  const tables = myTables.value;
  const running = myMatches.value;
  const mine = running?.data ?? [];
  const shown = all ? mine : mine.slice(0, waitingMatches.value.length + othersShownAtFirst);
  const none = mine.length === 0 && tables.length === 0;
  if (none && !(always && running?.data)) return <ErrorNote error={running?.error} onRetry={running?.reload} />;
  return (
    <Panel title={t().home.myGames} actions={<a href={`/player/${accountId}`}>{t().home.pastGames}</a>}>
      {none && <p class="soft">{t().dashboard.noGames}</p>}
      <ul class="cards">
        {shown.map((match) => (
          <MatchCard key={match.info?.matchId} match={match} receivedAt={running?.receivedAt} />
        ))}
        {tables.map((table) => (
          <WaitingTableCard key={table.id} table={table} />
        ))}
      </ul>
      {shown.length < mine.length && <Button onClick={() => setAll(true)}>{t().common.more}</Button>}
    </Panel>
  );
}
