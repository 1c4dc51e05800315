import "./queue.css";
import { useEffect, useState } from "preact/hooks";
import { accountLink } from "../accounts/accountLink";
import { ensureName } from "../accounts/NameDialog";
import { queue } from "./client";
import { useAction, useLoad, useRefresh } from "../api/hooks";
import { me } from "../api/session";
import { Pace, TicketState, type PacePreset, type Ticket } from "../gen/otys/lobby/v1/queue_service_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { paceOption } from "../tables/ClockPicker";
import { Choice, Choices, Form, playerCounts, Switch } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { Searching } from "./Searching";
import { SlowSearch } from "./SlowTicket";

interface PreferencesProps {
  paces: PacePreset[];
  /** The ticket before, whose preferences are offered again. */
  last?: Ticket;
  slowWaits: boolean;
  onTicket: (ticket?: Ticket) => void;
}

function endText({ state, otherGameBegan }: Ticket): string {
  const words = t().quick;
  if (state === TicketState.DROPPED) return words.dropped;
  return otherGameBegan ? words.otherGame : words.cancelled;
}

function Preferences({ paces, last, slowWaits, onTicket }: PreferencesProps) {
  const words = t().quick;
  const [players, setPlayers] = useState(last?.players ?? [2, 3, 4]);
  const [pace, setPace] = useState(last?.pace ?? Pace.NORMAL);
  const [rated, setRated] = useState(last?.rated ?? true);
  const join = useAction(async () => {
    await ensureName();
    onTicket((await queue.joinQueue({ players, pace, rated })).ticket);
  });
  const waiting = paces.find((preset) => preset.pace === pace)?.waiting ?? 0;
  return (
    <Panel>
      {last && (
        <p class="note warn" role="alert">
          {endText(last)}
        </p>
      )}
      <Form action={join} submit={words.find}>
        <Choices label={words.playerCounts} value={players} onChange={setPlayers} options={playerCounts} />
        <Choice
          label={words.pace}
          hint={words.waitingNow(waiting)}
          value={pace}
          onChange={setPace}
          options={paces.map(paceOption)}
        />
        {pace === Pace.SLOW && <p class="note">{slowWaits ? t().slowTicket.replaces : t().slowTicket.lasts}</p>}
        {pace !== Pace.SLOW && slowWaits && <p class="note">{t().slowTicket.stays}</p>}
        <Switch label={t().options.rated} hint={t().newTable.ratedHint} value={rated} onChange={setRated} />
        {rated && me.value?.kind !== AccountKind.MEMBER && (
          <p class="note">
            {words.guestsCountLess} <a href={accountLink()}>{t().account.keep}</a>
          </p>
        )}
      </Form>
    </Panel>
  );
}

/** A ticket that this page shows. It ends with the session that asked for it, and a reload finds it again. */
function useTicket(slow: boolean) {
  const [search, setSearch] = useState<{ accountId?: string; ticket?: Ticket }>({});
  const setTicket = (ticket?: Ticket) => setSearch({ accountId: me.value?.id, ticket });
  const held = useLoad(async () => me.value && (await queue.getTicket({ slow })).ticket, []).data;
  useEffect(() => {
    if (!held || (held.pace === Pace.SLOW) !== slow) return;
    if (held.state === TicketState.WAITING || (slow && held.state === TicketState.DROPPED)) setTicket(held);
  }, [held]);
  return [search.accountId === me.value?.id ? search.ticket : undefined, setTicket] as const;
}

/** Leaving this page closes its stream, which pauses a live search unless another tab has one open. */
export function QuickMatchPage() {
  const presets = useLoad(() => queue.listPaces({}), []);
  useRefresh(presets);
  const [live, setLive] = useTicket(false);
  const [slow, setSlow] = useTicket(true);
  const searching = live?.state === TicketState.WAITING || live?.state === TicketState.MATCHED;
  const setTicket = (ticket?: Ticket) => {
    if (ticket?.pace !== Pace.SLOW) {
      setLive(ticket);
      return;
    }
    // The server shows the slow ticket once the live one is gone.
    setLive(searching ? { ...live, state: TicketState.CANCELLED } : undefined);
    setSlow(ticket);
    scrollTo(0, 0);
  };
  return (
    <Page title={t().home.ways.quick.title} lead={t().quick.lead} narrow>
      {slow && <SlowSearch ticket={slow} onTicket={setSlow} leadsOn={!searching} />}
      {searching ? (
        <Searching ticket={live} onTicket={setTicket} />
      ) : (
        <Loaded from={presets}>
          {({ paces }) => (
            <Preferences
              paces={paces}
              last={live}
              slowWaits={slow?.state === TicketState.WAITING}
              onTicket={setTicket}
            />
          )}
        </Loaded>
      )}
    </Page>
  );
}
