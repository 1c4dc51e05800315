// Keeps one connection up for all of a tab's calls and streams: browsers allow only six HTTP connections to a host,
// and a frame costs the server far less than a request.
import { effect, signal } from "@preact/signals";
import { Connection, type Receiver } from "./connection";
import { expectAnswer, stalled } from "./stall";

export interface Subscriber extends Receiver {
  method: string;
  /** Whether the visitor must hear within seconds that the server has stopped answering. */
  isUrgent(): boolean;
  /** Called at every (re)connection, so that the stream resumes where it was. */
  request(): Uint8Array;
}

const firstRetryMs = 250;
/** A connection that was lost sooner than this does not start the waits between tries anew. */
const settledMs = 10_000;
const silence = {
  // The server's heartbeat comes every 2 seconds while it is asked for, and otherwise every 15.
  quick: { noticeMs: 2900, lostMs: 10_000 },
  slow: { noticeMs: 20_000, lostMs: 35_000 },
};

/** False from the moment that the connection is lost until it is back. */
export const online = signal(true);

/** Each subscriber, with what cancels its stream on the present connection. */
const subscribers = new Map<Subscriber, (() => void) | undefined>();
let connection: Connection | undefined;
let failures = 0;
let openedAt = Infinity;
let heardAt = 0;
let quick = false;
let timer: number | undefined;
let stopExpecting: (() => void) | undefined;

/** How long to wait after some failures in a row. The waits grow and vary, so that pages do not all return at once. */
export function backoffMs(failuresInRow: number, urgent: boolean): number {
  return Math.min(firstRetryMs * 2 ** failuresInRow, urgent ? 3000 : 20_000) * (0.5 + Math.random());
}

function hasUrgentStream(): boolean {
  return !document.hidden && [...subscribers.keys()].some((subscriber) => subscriber.isUrgent());
}

function schedule(act: () => void, afterMs: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(act, afterMs);
}

function awaitNextFrame(): void {
  const { noticeMs, lostMs } = quick ? silence.quick : silence.slow;
  const stopExpectingLast = stopExpecting;
  stopExpecting = expectAnswer(noticeMs);
  schedule(lose, lostMs);
  stopExpectingLast?.();
}

function chooseHeartbeat(): void {
  const wanted = hasUrgentStream() || stalled.peek();
  if (!connection?.isOpen || wanted === quick) return;
  quick = wanted;
  connection.setHeartbeat(quick);
  // A silence that has been noticed stays noticed until a frame comes.
  if (stalled.peek()) schedule(lose, silence.quick.lostMs);
  else awaitNextFrame();
}

function open(subscriber: Subscriber): void {
  if (!connection?.isOpen) return;
  const onEnd: Receiver["onEnd"] = (error) => {
    subscribers.delete(subscriber);
    chooseHeartbeat();
    subscriber.onEnd(error);
  };
  const onMessage: Receiver["onMessage"] = (message) => {
    subscriber.onMessage(message);
    chooseHeartbeat();
  };
  subscribers.set(subscriber, connection.start(subscriber.method, subscriber.request(), { onMessage, onEnd }, false));
}

function lose(): void {
  connection?.close();
  stopExpecting?.();
  online.value = false;
  if (Date.now() - openedAt > settledMs) failures = 0;
  openedAt = Infinity;
  schedule(reconnect, backoffMs(failures++, hasUrgentStream()));
}

/** Replaces the connection. The gateway reads the cookie once, so this must follow signing in or out. */
export function reconnect(): void {
  connection?.retire();
  quick = false;
  schedule(lose, silence.slow.lostMs);
  connection = new Connection({
    onOpen: () => {
      openedAt = Date.now();
      // The game comes first, also at a server that is too busy for the rest.
      [...subscribers.keys()].sort((a, b) => Number(b.isUrgent()) - Number(a.isUrgent())).forEach(open);
      online.value = true;
      chooseHeartbeat();
    },
    onHeard: () => {
      heardAt = Date.now();
      awaitNextFrame();
    },
    onLost: lose,
  });
}

/** The connection, if it can take a call now. */
export function openConnection(): Connection | undefined {
  if (!connection) reconnect();
  return connection?.isOpen ? connection : undefined;
}

/** Opens a stream and returns the function that closes it. */
export function subscribe(subscriber: Subscriber): () => void {
  subscribers.set(subscriber, undefined);
  if (openConnection()) open(subscriber);
  chooseHeartbeat();
  return () => {
    subscribers.get(subscriber)?.();
    subscribers.delete(subscriber);
    chooseHeartbeat();
  };
}

/** For when the link is in doubt: calls that are under way on it would otherwise wait for their time limit. */
function replace(): void {
  connection?.close();
  reconnect();
}

addEventListener("offline", () => connection && replace());
addEventListener("online", () => connection && replace());
// Timers stand still while a phone sleeps, so a missed heartbeat shows only on the wall clock.
document.addEventListener("visibilitychange", () => {
  if (connection && !document.hidden && (!online.value || Date.now() - heardAt > silence.slow.noticeMs)) replace();
  else chooseHeartbeat();
});
// A call that is overdue may be on a link that has died without a word.
effect(() => {
  if (stalled.value) queueMicrotask(chooseHeartbeat);
  else setTimeout(chooseHeartbeat);
});
