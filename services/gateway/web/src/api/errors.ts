import { Code, ConnectError } from "@connectrpc/connect";
import type { Failure } from "../gen/otys/gateway/v1/socket_pb";
import { t } from "../i18n";
import type { RefusalText } from "../i18n/refusalTexts";
import { diverName, kindName } from "../game/words/tiles";

/** Why the server refused a request: its google.rpc.ErrorInfo. */
export interface Refusal {
  reason: string;
  args: Record<string, string>;
}

const errorInfoType = "google.rpc.ErrorInfo";

/** A failure on the socket, in the form that one by HTTP has. */
export function refusalError({ code, message, reason, metadata }: Failure): ConnectError {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Both are gRPC's status codes.
  const error = new ConnectError(message, code);
  error.details.push({ type: errorInfoType, value: new Uint8Array(), debug: { reason, metadata } });
  return error;
}

export function refusalOf(error: unknown): Refusal | undefined {
  for (const detail of ConnectError.from(error).details) {
    if (!("type" in detail) || detail.type !== errorInfoType) continue;
    const info = detail.debug as { reason?: string; metadata?: Record<string, string> } | undefined;
    if (info?.reason) return { reason: info.reason, args: info.metadata ?? {} };
  }
  return undefined;
}

export function codeOf(error: unknown): Code {
  return ConnectError.from(error).code;
}

/** Whether the server did not answer, so that the same request is worth sending again. */
export function isUnreachable(error: unknown): boolean {
  const { code, cause } = ConnectError.from(error);
  return code === Code.Unavailable || code === Code.DeadlineExceeded || cause instanceof TypeError;
}

/** Whether the server is too busy just now, for everyone or for this visitor. */
export function isBusy(error: unknown): boolean {
  return ["OVERLOADED", "RATE_LIMITED"].includes(refusalOf(error)?.reason ?? "");
}

/** The text for a refusal in the present language, if that language has one. */
export function refusalText({ reason, args }: Refusal): string | undefined {
  const texts: Partial<Record<string, RefusalText<string>>> = t().refusals;
  const text = texts[reason];
  if (typeof text !== "function") return text;
  const { diver = "", kind = "" } = args;
  return text({ ...args, diver: diverName(diver), kind: kindName(kind) });
}

/** A sentence for people about any failure. */
export function errorText(error: unknown): string {
  const refusal = refusalOf(error);
  if (!refusal) return isUnreachable(error) ? t().common.unreachable : t().common.failed;
  const sentence = ConnectError.from(error).rawMessage;
  return refusalText(refusal) ?? `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}
