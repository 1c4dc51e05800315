import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWatch, type Loading } from "../api/hooks";
import { me } from "../api/session";
import { MatchService, type MatchSummary } from "../gen/otys/rules/v1/match_service_pb";

/** The visitor's matches in progress, the most urgent first. Their clocks are as they stood at receivedAt. */
export const myMatches = signal<(Loading<MatchSummary[]> & { receivedAt: number }) | undefined>(undefined);

export function waitsForMe({ seats, seatToMove }: MatchSummary): boolean {
  return me.value !== undefined && seats[seatToMove - 1]?.controllerId === me.value.id;
}

/** Those of myMatches in which the visitor is to move. */
export const waitingMatches = computed(() => myMatches.value?.data?.filter(waitsForMe) ?? []);

/** Keeps myMatches current for as long as the component is on the page. A match's page leaves out its own match. */
export function useWaitingMatches(exceptMatchId = ""): void {
  const { data, error, reload } = useWatch(MatchService.method.watchMyMatches, me.value && { exceptMatchId });
  useEffect(() => {
    myMatches.value = { data: data?.matches, error, reload, receivedAt: Date.now() };
    return () => {
      myMatches.value = undefined;
    };
  }, [data, error]);
}
