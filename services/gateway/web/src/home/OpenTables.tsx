import { nameOf } from "../api/accounts";
import { useWatch } from "../api/hooks";
import { SeatState } from "../gen/otys/lobby/v1/table_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";
import { t } from "../i18n";
import { hasMySeat, isFree } from "../tables/Seats";
import { Terms } from "../tables/Terms";
import { Empty, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Loaded } from "../ui/Status";

export function OpenTables() {
  const words = t().home;
  const watched = useWatch(TableService.method.watchTables, {});
  const open = watched.data?.tables.filter((table) => !hasMySeat(table, SeatState.TAKEN));
  return (
    <Panel title={words.openTables} actions={<a href="/new">{t().newTable.title}</a>}>
      <Loaded from={{ ...watched, data: open }}>
        {(tables) =>
          tables.length === 0 ? (
            <Empty text={words.noOpenTables} />
          ) : (
            <ul class="list">
              {tables.map((table) => (
                <li key={table.id}>
                  <div class="grow list-lines">
                    <PlayerLink id={table.hostId} />
                    <small class="soft">{words.freeSeats(table.seats.filter(isFree).length, table.players)}</small>
                    <Terms rated={table.rated} options={table.options} />
                  </div>
                  <a class="button small" href={`/table/${table.id}`}>
                    {words.join}
                    <span class="visually-hidden">: {t().waiting.title(nameOf(table.hostId))}</span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
