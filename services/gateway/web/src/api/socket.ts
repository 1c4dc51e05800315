// One WebSocket carries all of a tab's streams, because browsers allow only six HTTP connections to a host.
import type { JsonValue } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { codeFromString } from "@connectrpc/connect/protocol-connect";
import { signal } from "@preact/signals";
import { errorInfoType } from "./errors";
import { expectAnswer } from "./stall";

export interface Subscriber {
  method: string;
  /** Whether the visitor must hear within seconds that the server has stopped answering. */
  urgent: boolean;
  /** Called at every (re)connection, so that the stream resumes where it was. */
  request(): JsonValue;
  onMessage(message: JsonValue): void;
  onEnd(error?: ConnectError): void;
}

interface Frame {
  /** Absent in a ping. */
  id?: number;
  message?: JsonValue;
  error?: StreamError;
}

interface StreamError {
  code: string;
  message: string;
  reason?: string;
  metadata?: Record<string, string>;
}

const firstRetryMs = 250;
const longestRetryMs = 4000;
const pingMs = 15_000;
const longestSilenceMs = 2 * pingMs + 5000;
const probeAfterMs = 1500;
const probeAnswerMs = 1200;

/** False from the moment that the connection is lost until it is back. */
export const online = signal(true);

const subscribers = new Map<number, Subscriber>();
let lastId = 0;
let socket: WebSocket | undefined;
let retryMs = firstRetryMs;
let timer: number | undefined;
let heardAt = 0;
let probeTimer: number | undefined;
let probeAnswered: (() => void) | undefined;

function send(frame: object): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
}

function open(id: number, subscriber: Subscriber): void {
  send({ id, method: subscriber.method, request: subscriber.request() });
}

function toConnectError({ code, message, reason = "", metadata = {} }: StreamError): ConnectError {
  const error = new ConnectError(message, codeFromString(code) ?? Code.Unknown);
  error.details.push({ type: errorInfoType, value: new Uint8Array(), debug: { reason, metadata } });
  return error;
}

function receive({ id = 0, message, error }: Frame): void {
  const subscriber = subscribers.get(id);
  if (!subscriber) return;
  if (message !== undefined) {
    subscriber.onMessage(message);
    return;
  }
  subscribers.delete(id);
  subscriber.onEnd(error && toConnectError(error));
}

function schedule(act: () => void, afterMs: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(act, afterMs);
}

function stopProbing(): void {
  clearTimeout(probeTimer);
  probeAnswered?.();
}

/** Asks for a sign of life after a short silence, while the visitor is looking at an urgent stream. */
function probeAfterSilence(): void {
  stopProbing();
  probeTimer = window.setTimeout(() => {
    if (document.hidden || !online.value || ![...subscribers.values()].some(({ urgent }) => urgent)) return;
    send({ ping: true });
    probeAnswered = expectAnswer(probeAnswerMs);
  }, probeAfterMs);
}

function hangUp(): void {
  stopProbing();
  if (!socket) return;
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
}

function lose(): void {
  hangUp();
  online.value = false;
  schedule(reconnect, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(retryMs * 2, longestRetryMs);
}

/** Replaces the connection. The gateway reads the cookie once, so this must follow signing in or out. */
export function reconnect(): void {
  hangUp();
  schedule(lose, longestSilenceMs);
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/streams`);
  socket.onopen = () => {
    online.value = true;
    retryMs = firstRetryMs;
    subscribers.forEach((subscriber, id) => open(id, subscriber));
  };
  socket.onmessage = (event: MessageEvent<string>) => {
    heardAt = Date.now();
    schedule(lose, longestSilenceMs);
    probeAfterSilence();
    receive(JSON.parse(event.data) as Frame);
  };
  socket.onclose = lose;
}

addEventListener("offline", () => socket && reconnect());
addEventListener("online", () => socket && reconnect());
// Timers stand still while a phone sleeps, so a missed ping shows only on the wall clock.
document.addEventListener("visibilitychange", () => {
  if (!socket || document.hidden) return;
  if (!online.value || Date.now() - heardAt > pingMs + longestRetryMs) reconnect();
  else probeAfterSilence();
});

/** Opens a stream and returns the function that closes it. */
export function subscribe(subscriber: Subscriber): () => void {
  const id = ++lastId;
  subscribers.set(id, subscriber);
  if (socket) open(id, subscriber);
  else reconnect();
  return () => {
    if (subscribers.delete(id)) send({ id, cancel: true });
  };
}
