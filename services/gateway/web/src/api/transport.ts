// How a call reaches the server: on the tab's socket if it can, and otherwise by HTTP.
import { create, fromBinary, toBinary, type DescMethod } from "@bufbuild/protobuf";
import { MethodOptions_IdempotencyLevel } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { AccountService } from "../gen/otys/lobby/v1/account_service_pb";
import { NotifyService } from "../gen/otys/notify/v1/notify_service_pb";
import { ScoringService } from "../gen/otys/scoring/v1/scoring_service_pb";
import type { Connection } from "./connection";
import { codeOf } from "./errors";
import { openConnection, reconnect } from "./socket";
import { expectAnswer, usualAnswerMs } from "./stall";

const callTimeoutMs = 30_000;
/** Well within the gateway's bound on a frame. */
const maxSocketRequestBytes = 8192;

/** These think, or wait for a result or a receiver, on purpose; and no game waits for notices. */
function mayBeSlow(method: DescMethod): boolean {
  const thinks = method.parent.typeName.startsWith("otys.bots.");
  const waits = method === ScoringService.method.getMatchRating || method.name === "TestWebhook";
  return thinks || waits || method.parent === NotifyService;
}

export function pathOf(method: DescMethod): string {
  return `/${method.parent.typeName}/${method.name}`;
}

/** Only an HTTP reply can set the cookie. */
function touchesCookie(method: DescMethod): boolean {
  const writes = method.idempotency !== MethodOptions_IdempotencyLevel.NO_SIDE_EFFECTS;
  return method.parent === AccountService && (writes || method === AccountService.method.getSession);
}

function call(connection: Connection, path: string, request: Uint8Array, abandoned: AbortSignal): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const cancel = connection.start(path, request, { onMessage: resolve, onEnd: reject }, true);
    abandoned.addEventListener("abort", () => {
      cancel();
      reject(ConnectError.from(abandoned.reason, Code.Canceled));
    });
  });
}

const noticeStalls: Interceptor = (next) => (request) =>
  mayBeSlow(request.method) ? next(request) : next(request).finally(expectAnswer(usualAnswerMs));

const preferSocket: Interceptor = (byHttp) => async (request) => {
  if (request.stream || touchesCookie(request.method)) return byHttp(request);
  const { service, method, message, signal } = request;
  const bytes = toBinary(method.input, create(method.input, message));
  const connection = openConnection();
  if (!connection || bytes.length > maxSocketRequestBytes) return byHttp(request);
  try {
    const reply = fromBinary(method.output, await call(connection, pathOf(method), bytes, signal));
    return { stream: false, service, method, message: reply, header: new Headers(), trailer: new Headers() };
  } catch (error) {
    if (codeOf(error) !== Code.Unauthenticated) throw error;
    // The socket has the cookie of when it was opened, which another tab may have replaced since.
    const reply = await byHttp(request);
    reconnect();
    return reply;
  }
};

// The gateway honours its HttpOnly cookie only with this header, which another site's page cannot send.
const fromThePage: Interceptor = (next) => (request) => {
  if (!EMBEDDED) request.header.set("Otys-Page", "1");
  return next(request);
};

/** For calls, and for a download. The streams that stay open go through stream.ts. */
export const transport = createConnectTransport({
  baseUrl: "/",
  useBinaryFormat: true,
  defaultTimeoutMs: callTimeoutMs,
  interceptors: [noticeStalls, preferSocket, fromThePage],
});
