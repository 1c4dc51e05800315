import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ensureName } from "../accounts/NameDialog";
import { nameOf } from "../api/accounts";
import { challenges, tables } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { BlockButton } from "../friends/BlockButton";
import { SeatState, TableOrigin, type Table } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { ReportButton } from "../reports/ReportButton";
import { address } from "../router";
import { goToTable } from "../tables/goToTable";
import { declineText } from "../tables/declineText";
import { Terms } from "../tables/Terms";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { myChallenges, useMyChallenges } from "./myChallenges";
import { myTables } from "./myTables";

const maxShown = 2;

/** Whether the page lists the challenges itself. */
const listedInPage = signal(false);

function Challenge({ table }: { table: Table }) {
  const words = t().challenges;
  const answer = useAction(async (accepted: boolean) => {
    if (accepted) goToTable(await ensureName().then(() => tables.joinTable({ tableId: table.id })));
    else await challenges.declineChallenge({ tableId: table.id });
  });
  return (
    <div class="challenge">
      <a href={`/table/${table.id}`}>
        {(table.origin === TableOrigin.REMATCH ? words.rematch : words.from)(nameOf(table.hostId))}
      </a>
      <Terms players={table.players} rated={table.rated} options={table.options} />
      <ErrorNote error={answer.error} />
      <div class="row">
        <Button size="small" kind="primary" busy={answer.busy} onClick={() => answer.run(true)}>
          {words.accept}
        </Button>
        <Button size="small" onClick={() => answer.run(false)}>
          {words.decline}
        </Button>
        <BlockButton accountId={table.hostId} />
        <ReportButton flag accountId={table.hostId} />
      </div>
    </div>
  );
}

function declinedSeat(table: Table) {
  return table.hostId === me.value?.id ? table.seats.find((seat) => seat.state === SeatState.DECLINED) : undefined;
}

function Declined({ table }: { table: Table }) {
  const seat = declinedSeat(table);
  return (
    <div class="challenge">
      <span>{seat && declineText(seat)}</span>
      <a href={`/table/${table.id}`}>{t().challenges.decide}</a>
    </div>
  );
}

/** The newest challenges to the visitor, and the visitor's own that were declined, above every page. */
export function Challenges() {
  useMyChallenges();
  const open = listedInPage.value ? [] : myChallenges.value;
  const elsewhere = (tables: Table[]) =>
    tables.filter((table) => address.value.pathname !== `/table/${table.id}`).slice(0, maxShown);
  return (
    <aside class="challenges" aria-label={t().challenges.title} aria-live="polite">
      {elsewhere(open).map((table) => (
        <Challenge key={table.id} table={table} />
      ))}
      {elsewhere(myTables.value.filter(declinedSeat)).map((table) => (
        <Declined key={table.id} table={table} />
      ))}
    </aside>
  );
}

/** All the challenges to the visitor, in place of the newest above the page. */
export function ChallengesPanel() {
  useLayoutEffect(() => {
    listedInPage.value = true;
    return () => {
      listedInPage.value = false;
    };
  }, []);
  if (myChallenges.value.length === 0) return null;
  return (
    <Panel title={t().challenges.title}>
      {myChallenges.value.map((table) => (
        <Challenge key={table.id} table={table} />
      ))}
    </Panel>
  );
}
