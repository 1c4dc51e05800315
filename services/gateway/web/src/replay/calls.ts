import { Code, createClient } from "@connectrpc/connect";
import { useEffect, useMemo, useState } from "preact/hooks";
import { codeOf, isUnreachable } from "../api/errors";
import type { Loading } from "../api/hooks";
import { backoffMs, online } from "../api/socket";
import { transport } from "../api/transport";
import { AnalysisService } from "../gen/otys/bots/v1/analysis_service_pb";
import { ReviewService } from "../gen/otys/practice/v1/review_service_pb";

export const analysis = createClient(AnalysisService, transport);
export const reviews = createClient(ReviewService, transport);

const keptAnswers = 200;

/**
 * Asks a question whose answer never changes, unless the key is undefined. It waits a moment first, so that stepping
 * past a position asks nothing, and it withdraws a question that is no longer wanted, so that the bot stops thinking.
 */
export function useAnswer<T>(
  key: string | undefined,
  ask: (signal: AbortSignal) => Promise<T>,
  delayMs = 0,
): Loading<T> {
  const answers = useMemo(() => new Map<string, T>(), []);
  const [outcome, setOutcome] = useState<{ key?: string; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (key === undefined || answers.has(key)) return;
    const work = new AbortController();
    const fetch = (failures: number) =>
      void ask(work.signal).then(
        (answer) => {
          for (const old of [...answers.keys()].slice(0, -keptAnswers)) answers.delete(old);
          answers.set(key, answer);
          setOutcome({});
        },
        (error: unknown) => {
          if (work.signal.aborted) return;
          setOutcome({ key, error });
          if (codeOf(error) === Code.ResourceExhausted || isUnreachable(error))
            timer = window.setTimeout(() => fetch(failures + 1), backoffMs(failures + 3, false));
        },
      );
    let timer = window.setTimeout(() => fetch(0), delayMs);
    return () => {
      work.abort();
      clearTimeout(timer);
    };
  }, [key, attempt, online.value]);
  return {
    data: key === undefined ? undefined : answers.get(key),
    error: outcome.key === key ? outcome.error : undefined,
    reload: () => setAttempt((count) => count + 1),
  };
}
