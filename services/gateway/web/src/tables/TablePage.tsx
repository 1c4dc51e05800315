import { useEffect, useState } from "preact/hooks";
import { accountLink } from "../accounts/accountLink";
import { ensureName } from "../accounts/NameDialog";
import { nameOf } from "../api/accounts";
import { challenges, tables } from "../api/clients";
import { useAction, useWatch } from "../api/hooks";
import { me } from "../api/session";
import { CloseReason, RemovalReason, SeatState, TableState, type Table } from "../gen/otys/lobby/v1/table_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { Outlook } from "../ratings/Outlook";
import { navigate } from "../router";
import { rulesAddress } from "../rules/addresses";
import { TableTalk } from "../talk/TableTalk";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/forms";
import { Badge, Empty, Page, Panel } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote, LoadedPage } from "../ui/Status";
import { useBar } from "./admission";
import { goToTable } from "./goToTable";
import { hasMySeat, hasRoomForMe, Seats } from "./Seats";
import { Terms } from "./Terms";

/** Why the visitor no longer has a seat, if it was taken away. */
function removalText(table: Table): string | undefined {
  const seat = table.seats.find(({ removedId }) => removedId === me.value?.id);
  const { byHost, otherGame } = t().waiting.removed;
  return seat && (seat.removalReason === RemovalReason.HOST ? byHost : otherGame);
}

function Join({ table }: { table: Table }) {
  const words = t().waiting;
  const [name, setName] = useState("");
  const invited = hasMySeat(table, SeatState.INVITED);
  const join = useAction(async () => {
    await ensureName(name);
    await tables.joinTable({ tableId: table.id });
  });
  const decline = useAction(() => challenges.declineChallenge({ tableId: table.id }).then(() => navigate("/")));
  const bar = useBar([table])(table);
  if (!invited && !hasRoomForMe(table)) return <p class="note">{words.allKept}</p>;
  const barred = bar && (
    <>
      {bar} {me.value?.kind !== AccountKind.MEMBER && <a href={accountLink()}>{t().admission.toAccount}</a>}
    </>
  );
  const declineButton = <Button onClick={decline.run}>{t().challenges.decline}</Button>;
  return (
    <Panel title={bar ? t().admission.barred : words.joinTitle}>
      <Form action={join} submit={words.join} beside={invited && declineButton} barred={barred}>
        {!me.value && !bar && (
          <Field
            label={t().account.yourName}
            hint={words.nameHint}
            placeholder={t().common.optional}
            value={name}
            onChange={setName}
          />
        )}
      </Form>
      <ErrorNote error={decline.error} />
    </Panel>
  );
}

function Waiting({ table }: { table: Table }) {
  const words = t().waiting;
  const seated = hasMySeat(table, SeatState.TAKEN);
  const removal = removalText(table);
  const missing = table.seats.filter((seat) => seat.state !== SeatState.TAKEN).length;
  const leave = useAction(() => tables.leaveTable({ tableId: table.id }).then(() => navigate("/", { replace: true })));
  const terms = (
    <span class="terms">
      <Terms players={table.players} rated={table.rated} options={table.options} admission={table.admission} />
      {table.private && <Badge>{t().newTable.private}</Badge>}
    </span>
  );
  const leaveButton = (
    <Button size="small" kind="quiet" onClick={leave.run}>
      {words.leave}
    </Button>
  );
  return (
    <Page title={words.title(nameOf(table.hostId))} lead={terms}>
      {removal && (
        <p class="note warn" role="alert">
          {removal}
        </p>
      )}
      <div class="columns">
        {seated ? (
          <div class="stack">
            <Panel title={words.invite}>
              <ShareLink label={words.link} path={`/table/${table.id}`} />
            </Panel>
            <TableTalk table={table} />
          </div>
        ) : (
          <Join table={table} />
        )}
        <Panel title={missing > 0 ? words.waitingFor(missing) : words.starting}>
          <Seats table={table} />
          <p class="soft">{words.startsWhenFull}</p>
          <Outlook outlook={table.outlook} />
          <ErrorNote error={leave.error} />
          <div class="row">
            <a class="button small" href={rulesAddress("rules", table.options?.edition)} target="_blank">
              {t().rules.title}
            </a>
            <a class="button small" href={rulesAddress("differences", table.options?.edition)} target="_blank">
              {t().differences.title}
            </a>
            {seated && leaveButton}
          </div>
        </Panel>
      </div>
    </Page>
  );
}

function Closed({ table }: { table: Table }) {
  const { closed, closedBecause: why } = t().waiting;
  const texts = {
    [CloseReason.UNSPECIFIED]: "",
    [CloseReason.ABANDONED]: why.abandoned,
    [CloseReason.EXPIRED]: why.expired,
    [CloseReason.DECLINED]: why.declined,
    [CloseReason.REFUSED]: why.refused,
    [CloseReason.OTHER_GAME]: why.otherGame,
  };
  return (
    <Page title={closed} narrow>
      <Empty text={removalText(table) ?? texts[table.closeReason]}>
        <a class="button primary" href="/new">
          {t().newTable.title}
        </a>
      </Empty>
    </Page>
  );
}

function StartedWithoutMe({ table }: { table: Table }) {
  return (
    <Page title={t().waiting.title(nameOf(table.hostId))} narrow>
      <Empty text={removalText(table) ?? ""}>
        <a class="button primary" href={`/match/${table.matchId}`}>
          {t().waiting.watch}
        </a>
      </Empty>
    </Page>
  );
}

function TableNow({ table }: { table: Table }) {
  if (table.matchId) return <StartedWithoutMe table={table} />;
  return table.state === TableState.CLOSED ? <Closed table={table} /> : <Waiting table={table} />;
}

/** Where players wait for a table to fill. It then leads on to the match. */
export function TablePage({ tableId }: { tableId: string }) {
  const watched = useWatch(TableService.method.watchTable, { tableId }, { urgent: true });
  const table = watched.data?.table;
  const leadsOn = Boolean(table?.matchId && !removalText(table));
  useEffect(() => {
    if (leadsOn) goToTable({ table }, true);
  }, [leadsOn]);
  return (
    <LoadedPage from={{ ...watched, data: leadsOn ? undefined : table }}>
      {(shown) => <TableNow table={shown} />}
    </LoadedPage>
  );
}
