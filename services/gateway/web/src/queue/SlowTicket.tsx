import { useEffect } from "preact/hooks";
import { queue } from "./client";
import { refusalOf } from "../api/errors";
import { useAction, useLoad, useWatch } from "../api/hooks";
import { me } from "../api/session";
import { QueueService, TicketState, type Ticket } from "../gen/otys/lobby/v1/queue_service_pb";
import { t } from "../i18n";
import { dayAndTime, oneOf } from "../i18n/format";
import { noticesOff } from "../notices/inbox";
import { PushOffer } from "../notices/PushOffer";
import { navigate } from "../router";
import { myMatches } from "../shell/waitingMatches";
import { Button } from "../ui/Button";
import { Badge, Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";

interface Props {
  ticket: Ticket;
  onTicket: (ticket?: Ticket) => void;
}

/** A slow ticket that waits, or that has found nobody. */
function SlowTicketPanel({ ticket: { state, players, pace, rated, expireTime }, onTicket }: Props) {
  const words = t().slowTicket;
  const cancel = useAction(async () => onTicket((await queue.leaveQueue({ slow: true })).ticket));
  const again = useAction(async () => onTicket((await queue.joinQueue({ players, pace, rated })).ticket));
  const waits = state === TicketState.WAITING;
  if (!waits && state !== TicketState.DROPPED) return null;
  return (
    <Panel title={waits ? words.title : words.nobodyFound}>
      <span class="terms">
        <Badge>{words.players(oneOf(players.map(String)))}</Badge>{" "}
        <Badge tone={rated ? "good" : ""}>{rated ? t().options.rated : t().options.friendly}</Badge>
      </span>
      {waits && (
        <p role="status">
          {words.mayLeave} {!noticesOff.value && words.notice}{" "}
          <span class="soft">{words.until(dayAndTime(expireTime))}</span>
        </p>
      )}
      {waits && <PushOffer />}
      <ErrorNote error={cancel.error ?? again.error} />
      <div class="row">
        {!waits && (
          <Button size="small" kind="primary" busy={again.busy} onClick={again.run}>
            {words.again}
          </Button>
        )}
        <Button size="small" busy={cancel.busy} onClick={cancel.run}>
          {waits ? words.stop : t().common.close}
        </Button>
      </div>
    </Panel>
  );
}

/** The visitor's slow ticket, for the home page. It needs no stream: when it is matched, their games change. */
export function SlowTicket() {
  const games = myMatches.value?.data?.map(({ info }) => info?.matchId).sort();
  const { data, reload } = useLoad(
    async () => games && (await queue.getTicket({ slow: true })).ticket,
    [me.value?.id, games],
  );
  useEffect(() => {
    const refresh = () => document.hidden || reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  return data ? <SlowTicketPanel ticket={data} onTicket={reload} /> : null;
}

/** The same on the page of quick match, which follows the ticket and can lead on to its game. */
export function SlowSearch({ ticket, onTicket, leadsOn }: Props & { leadsOn: boolean }) {
  const waits = ticket.state === TicketState.WAITING || (ticket.state === TicketState.MATCHED && !ticket.matchId);
  const watched = useWatch(QueueService.method.watchTicket, waits ? { slow: true } : undefined);
  useEffect(() => {
    if (watched.data) onTicket(watched.data.ticket);
    else if (watched.error && refusalOf(watched.error)?.reason === "NO_TICKET") onTicket(undefined);
  }, [watched.data, watched.error]);
  useEffect(() => {
    if (ticket.matchId && leadsOn) navigate(`/match/${ticket.matchId}`);
  }, [ticket.matchId]);
  if (!ticket.matchId) return <SlowTicketPanel ticket={ticket} onTicket={onTicket} />;
  return (
    <p class="note" role="status">
      <a href={`/match/${ticket.matchId}`}>{t().slowTicket.begun}</a>
    </p>
  );
}
