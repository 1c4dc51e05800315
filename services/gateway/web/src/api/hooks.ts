import type { DescMessage, DescMethodServerStreaming, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { useEffect, useRef, useState } from "preact/hooks";
import { isBusy } from "./errors";
import { me, refreshSession } from "./session";
import { backoffMs, online } from "./socket";
import { watch } from "./stream";

/** Something that is being fetched: neither field is set until the first answer. */
export interface Loading<T> {
  data?: T;
  error?: unknown;
  /** Why the data in view is not being kept current, while the server is too busy for its stream. */
  paused?: unknown;
  reload: () => void;
}

/** Fetches when the keys change, the connection comes back or a busy server has had a rest. Data stays in view. */
export function useLoad<T>(load: () => Promise<T>, keys: unknown[]): Loading<T> {
  const key = JSON.stringify(keys);
  const [state, setState] = useState<{ key: string; data?: T; error?: unknown }>({ key });
  const [attempt, setAttempt] = useState(0);
  const connected = online.value;
  useEffect(() => {
    if (!connected && state.key === key && state.data !== undefined) return;
    let wanted = true;
    let timer: number | undefined;
    const fetch = (refusals: number) =>
      void load().then(
        (data) => wanted && setState({ key, data }),
        (error: unknown) => {
          if (!wanted) return;
          setState((old) => ({ key, error, data: old.key === key ? old.data : undefined }));
          if (isBusy(error)) timer = window.setTimeout(() => fetch(refusals + 1), backoffMs(refusals + 3, false));
        },
      );
    fetch(0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt, connected]);
  return { ...(state.key === key && state), reload: () => setAttempt((count) => count + 1) };
}

const refreshMs = 15_000;

/** Fetches again now and then while the tab is in view, for lists that have no stream. */
export function useRefresh({ reload }: Loading<unknown>): void {
  useEffect(() => {
    const refresh = () => document.hidden || reload();
    const timer = setInterval(refresh, refreshMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
}

/** Fetches again about so long after a failure that may pass by itself. */
export function useRetry(
  { error, reload }: Loading<unknown>,
  afterMs: number,
  passes: (error: unknown) => boolean,
): void {
  useEffect(() => {
    if (!error || !passes(error)) return;
    const timer = setTimeout(reload, afterMs * (0.5 + Math.random()));
    return () => clearTimeout(timer);
  }, [error]);
}

/** Fetches again when something changes that the server read only at the start. The first value that is known is no change. */
export function useReloadOn(value: string | undefined, { reload }: Loading<unknown>): void {
  const last = useRef(value);
  useEffect(() => {
    if (value === undefined) return;
    if (last.current !== undefined && last.current !== value) reload();
    last.current = value;
  }, [value]);
}

/** The latest message of a stream whose every message holds the whole state. No request means no stream. */
export function useWatch<I extends DescMessage, O extends DescMessage>(
  method: DescMethodServerStreaming<I, O>,
  request: MessageInitShape<I> | undefined,
  { urgent = false } = {},
): Loading<MessageShape<O>> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([request, attempt]);
  const [state, setState] = useState<{ key: string; data?: MessageShape<O>; error?: unknown; paused?: unknown }>({
    key,
  });
  useEffect(() => {
    if (!request) return;
    return watch(method, {
      request: () => request,
      isUrgent: () => urgent,
      onMessage: (data) => setState({ key, data }),
      // What is in view stays there. With nothing to show, the visitor is told why.
      onWait: (error) =>
        setState((old) =>
          old.key === key && old.data ? { ...old, paused: isBusy(error) ? error : undefined } : { key, error },
        ),
      onEnd: (error) => {
        if (error) setState({ key, error });
        // The account may have been banned, or signed out from another device.
        if (error && [Code.Unauthenticated, Code.PermissionDenied].includes(error.code))
          refreshSession().catch(() => undefined);
      },
    });
  }, [key, me.value?.id]);
  return { ...(state.key === key && state), reload: () => setAttempt((count) => count + 1) };
}

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
  error?: unknown;
}

/** Something that a button does. It runs once at a time, and keeps its failure for showing. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);
  const finish = (error?: unknown) => {
    running.current = false;
    setState({ busy: false, error });
  };
  const run = (...args: Args) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    act(...args).then(() => finish(), finish);
  };
  return { ...state, run };
}
