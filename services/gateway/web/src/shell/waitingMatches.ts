import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { matches } from "../api/clients";
import { useLoad, useRefresh, useWatch } from "../api/hooks";
import { me } from "../api/session";
import { MatchFilter, MatchService, type MatchSummary } from "../gen/otys/rules/v1/match_service_pb";

/** The matches in which the visitor is to move. */
export const waitingMatches = signal<MatchSummary[]>([]);

/** Keeps waitingMatches current for as long as the component is on the page. */
export function useWaitingMatches(): void {
  const accountId = me.value?.id;
  const news = useWatch(MatchService.method.watchTurns, accountId ? {} : undefined).data;
  const waiting = useLoad(
    async () => (accountId ? (await matches.listMatches({ accountId, filter: MatchFilter.TO_MOVE })).matches : []),
    [accountId],
  );
  // A turn that is taken in another tab sends no news.
  useRefresh(waiting);
  useEffect(() => {
    if (news) waiting.reload();
  }, [news]);
  useEffect(() => {
    waitingMatches.value = waiting.data ?? [];
    return () => {
      waitingMatches.value = [];
    };
  }, [waiting.data]);
}
