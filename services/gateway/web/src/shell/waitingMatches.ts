import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad, useRefresh, useWatch } from "../api/hooks";
import { me } from "../api/session";
import { MatchFilter, MatchService, type MatchSummary } from "../gen/otys/rules/v1/match_service_pb";

const largestPage = 100;

/** Orders matches by their deadlines. Those without one come last. */
export function mostUrgentFirst(a: MatchSummary, b: MatchSummary): number {
  const due = ({ deadline }: MatchSummary) => Number(deadline?.seconds ?? Number.MAX_SAFE_INTEGER);
  return due(a) - due(b);
}

/** The matches in which the visitor is to move, the most urgent first. */
export const waitingMatches = signal<MatchSummary[]>([]);

/** Keeps waitingMatches current for as long as the component is on the page. */
export function useWaitingMatches(): void {
  const accountId = me.value?.id;
  const news = useWatch(MatchService.method.watchTurns, accountId ? {} : undefined).data;
  const waiting = useLoad(
    async () =>
      accountId
        ? (await matches.listMatches({ accountId, filter: MatchFilter.TO_MOVE, pageSize: largestPage })).matches
        : [],
    [accountId],
  );
  // A turn that is taken in another tab sends no news.
  useRefresh(waiting);
  useEffect(() => {
    if (news) waiting.reload();
  }, [news]);
  useEffect(() => {
    waitingMatches.value = (waiting.data ?? []).toSorted(mostUrgentFirst);
    return () => {
      waitingMatches.value = [];
    };
  }, [waiting.data]);
}
