import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWatch } from "../api/hooks";
import { me } from "../api/session";
import { ChallengeService } from "../gen/otys/lobby/v1/challenge_service_pb";
import type { Table } from "../gen/otys/lobby/v1/table_pb";

/** The tables to which the visitor is challenged. */
export const myChallenges = signal<Table[]>([]);

/** Keeps myChallenges current for as long as the component is on the page. */
export function useMyChallenges(): void {
  const tables = useWatch(ChallengeService.method.watchChallenges, me.value && {}).data?.tables;
  useEffect(() => {
    myChallenges.value = tables ?? [];
    return () => {
      myChallenges.value = [];
    };
  }, [tables]);
}
