import {
  create,
  fromJson,
  toJson,
  type DescMessage,
  type DescMethodServerStreaming,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { Code, type ConnectError } from "@connectrpc/connect";
import { MatchService } from "../gen/otys/rules/v1/match_service_pb";
import { subscribe } from "./socket";

const resumeAfterMs = 1000;
const passingFailures = [Code.Unavailable, Code.ResourceExhausted, Code.DeadlineExceeded, Code.Internal];

export interface Watcher<I extends DescMessage, O extends DescMessage> {
  /** Called again whenever the stream resumes, so it can name the last version seen. */
  request: () => MessageInitShape<I>;
  onMessage: (message: MessageShape<O>) => void;
  /** Called when the stream has ended for good: by itself, or with a refusal. */
  onEnd?: (error?: ConnectError) => void;
}

/** Follows a server stream through dropped connections and restarts. It returns the function that stops it. */
export function watch<I extends DescMessage, O extends DescMessage>(
  method: DescMethodServerStreaming<I, O>,
  watcher: Watcher<I, O>,
): () => void {
  let timer: number | undefined;
  const start = (): (() => void) =>
    subscribe({
      method: `/${method.parent.typeName}/${method.name}`,
      // The clocks of a game run on while the page waits.
      urgent: method.name === MatchService.method.watchMatch.name,
      request: () => toJson(method.input, create(method.input, watcher.request())),
      onMessage: (json) => watcher.onMessage(fromJson(method.output, json, { ignoreUnknownFields: true })),
      onEnd: (error) => {
        if (error && passingFailures.includes(error.code)) {
          timer = window.setTimeout(() => (unsubscribe = start()), resumeAfterMs * (0.5 + Math.random()));
        } else {
          watcher.onEnd?.(error);
        }
      },
    });
  let unsubscribe = start();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
