import { useState } from "preact/hooks";
import { nameOf, offerAccount } from "../api/accounts";
import { useReloadOn, useWatch } from "../api/hooks";
import { SeatState, type Table } from "../gen/otys/lobby/v1/table_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";
import { t } from "../i18n";
import { useBar } from "../tables/admission";
import { hasMySeat } from "../tables/Seats";
import { Terms } from "../tables/Terms";
import { Button } from "../ui/Button";
import { Empty, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Loaded } from "../ui/Status";

const shownAtFirst = 5;

function OpenTable({ table, bar }: { table: Table; bar?: string }) {
  const words = t().home;
  const free = table.seats.filter((seat) => seat.state === SeatState.FREE);
  offerAccount(table.seats.find(({ account }) => account?.id === table.hostId)?.account);
  return (
    <li>
      <div class="grow list-lines">
        <span class="row">
          <PlayerLink id={table.hostId} />
          <small class="soft">{words.freeSeats(free.length, table.players)}</small>
        </span>
        <Terms rated={table.rated} options={table.options} admission={table.admission} />
        {bar && (
          <small id={`bar-${table.id}`} class="soft">
            {bar}
          </small>
        )}
      </div>
      {bar ? (
        <Button size="small" disabled aria-describedby={`bar-${table.id}`}>
          {words.join}
        </Button>
      ) : (
        <a class="button small" href={`/table/${table.id}`}>
          {words.join}
          <span class="visually-hidden">: {t().waiting.title(nameOf(table.hostId))}</span>
        </a>
      )}
    </li>
  );
}

function TableList({ tables }: { tables: Table[] }) {
  const [all, setAll] = useState(false);
  const barAt = useBar(tables);
  if (tables.length === 0) return <Empty text={t().home.noOpenTables} />;
  const shown = all ? tables : tables.slice(0, shownAtFirst);
  return (
    <>
      <ul class="list">
        {shown.map((table) => (
          <OpenTable key={table.id} table={table} bar={barAt(table)} />
        ))}
      </ul>
      {shown.length < tables.length && <Button onClick={() => setAll(true)}>{t().common.more}</Button>}
    </>
  );
}

/** The stream leaves out those whom the visitor shunned when it began, so it begins again when that changes. */
export function OpenTables({ shunned }: { shunned?: string }) {
  const watched = useWatch(TableService.method.watchTables, {});
  useReloadOn(shunned, watched);
  const open = watched.data?.tables.filter((table) => !hasMySeat(table, SeatState.TAKEN));
  return (
    <Panel title={t().home.openTables} actions={<a href="/new">{t().newTable.title}</a>}>
      <Loaded from={{ ...watched, data: open }}>{(tables) => <TableList tables={tables} />}</Loaded>
    </Panel>
  );
}
