import {
  create,
  fromBinary,
  toBinary,
  type DescMessage,
  type DescMethodServerStreaming,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { Code, type ConnectError } from "@connectrpc/connect";
import { refusalOf } from "./errors";
import { backoffMs, reconnect, subscribe } from "./socket";
import { expectAnswer, usualAnswerMs } from "./stall";
import { pathOf } from "./transport";

const passingFailures = [Code.Unavailable, Code.ResourceExhausted, Code.DeadlineExceeded, Code.Internal];

export interface Watcher<I extends DescMessage, O extends DescMessage> {
  /** Called again whenever the stream resumes, so it can name the last version seen. */
  request: () => MessageInitShape<I>;
  onMessage: (message: MessageShape<O>) => void;
  /** Whether a game depends on the stream now. Its silence is then noticed within seconds, and it resumes first. */
  isUrgent?: () => boolean;
  /** Whether the page works without it, so that its silence is no cause to alarm the visitor. */
  inBackground?: boolean;
  /** Called when the stream has failed, and will be opened again after a while. */
  onWait?: (error: ConnectError) => void;
  /** Called when the stream has ended for good: by itself, or with a refusal. */
  onEnd?: (error?: ConnectError) => void;
}

/**
 * Follows a server stream through dropped connections and restarts, and returns the function that stops it.
 * The stream must begin with a message: without one, the visitor is told that the server is not answering.
 */
export function watch<I extends DescMessage, O extends DescMessage>(
  method: DescMethodServerStreaming<I, O>,
  watcher: Watcher<I, O>,
): () => void {
  const { isUrgent = () => false } = watcher;
  let timer: number | undefined;
  let failures = 0;
  const answered = watcher.inBackground ? () => undefined : expectAnswer(usualAnswerMs);
  const start = (): (() => void) =>
    subscribe({
      method: pathOf(method),
      isUrgent,
      request: () => toBinary(method.input, create(method.input, watcher.request())),
      onMessage: (bytes) => {
        answered();
        failures = 0;
        watcher.onMessage(fromBinary(method.output, bytes));
      },
      onEnd: (error) => {
        answered();
        if (error && passingFailures.includes(error.code)) {
          watcher.onWait?.(error);
          timer = window.setTimeout(() => (unsubscribe = start()), backoffMs(++failures + 1, isUrgent()));
          return;
        }
        watcher.onEnd?.(error);
        // Later calls must come with the cookie as it is now.
        if (refusalOf(error)?.reason === "TOKEN_REVOKED") reconnect();
      },
    });
  let unsubscribe = start();
  return () => {
    answered();
    clearTimeout(timer);
    unsubscribe();
  };
}
