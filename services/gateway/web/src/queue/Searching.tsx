import { useEffect, useMemo } from "preact/hooks";
import { queue } from "./client";
import { refusalOf } from "../api/errors";
import { useAction, useWatch } from "../api/hooks";
import { me } from "../api/session";
import { online } from "../api/socket";
import { QueueService, TicketState, type Ticket } from "../gen/otys/lobby/v1/queue_service_pb";
import { t } from "../i18n";
import { minutesAndSeconds } from "../i18n/format";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Avatar } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { useNow } from "../ui/useNow";

/** Counts on from the server's figure, because this device's clock may be wrong. */
function Wait({ ticket }: { ticket: Ticket }) {
  const began = useMemo(() => Date.now() - ticket.waitedSeconds * 1000, [ticket]);
  const seconds = Math.max(ticket.waitedSeconds, (useNow() - began) / 1000);
  return (
    <p class="searching-time" role="timer">
      {minutesAndSeconds(seconds)}
    </p>
  );
}

export function Searching({ ticket, onTicket }: { ticket: Ticket; onTicket: (ticket?: Ticket) => void }) {
  const words = t().quick;
  const watched = useWatch(QueueService.method.watchTicket, {}, { urgent: true });
  const cancel = useAction(async () => onTicket((await queue.leaveQueue({})).ticket));
  const acceptBots = useAction(async () => onTicket((await queue.acceptBots({})).ticket));
  useEffect(() => {
    if (watched.data) onTicket(watched.data.ticket);
  }, [watched.data]);
  // After a long time offline, the server has not only dropped the ticket but forgotten it.
  useEffect(() => {
    if (watched.error && refusalOf(watched.error)?.reason === "NO_TICKET")
      onTicket({ ...ticket, state: TicketState.DROPPED });
  }, [watched.error]);
  useEffect(() => {
    if (ticket.matchId) navigate(`/match/${ticket.matchId}`);
  }, [ticket.matchId]);
  if (!online.value)
    return (
      <p class="panel searching" role="status">
        {words.offline}
      </p>
    );
  return (
    <div class="panel searching">
      <div class="sonar">
        <Avatar id={me.value?.id} large />
      </div>
      <h2>{words.searching}</h2>
      <Wait ticket={ticket} />
      <p class="soft" role="status">
        {ticket.botsOffered ? words.nobodyYet : words.othersWaiting(ticket.othersWaiting)}
      </p>
      <ErrorNote error={watched.error ?? watched.paused ?? cancel.error ?? acceptBots.error} />
      <div class="row">
        {ticket.botsOffered && (
          <Button kind="primary" busy={acceptBots.busy} onClick={acceptBots.run}>
            {words.playBots}
          </Button>
        )}
        <Button busy={cancel.busy} onClick={cancel.run}>
          {t().common.cancel}
        </Button>
      </div>
    </div>
  );
}
