import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWatch } from "../api/hooks";
import { me } from "../api/session";
import type { Table } from "../gen/otys/lobby/v1/table_pb";
import { TableService } from "../gen/otys/lobby/v1/table_service_pb";

/** The open tables at which the visitor sits. */
export const myTables = signal<Table[]>([]);

/** Keeps myTables current for as long as the component is on the page. */
export function useMyTables(): void {
  const tables = useWatch(TableService.method.watchTables, me.value && { mine: true }).data?.tables;
  useEffect(() => {
    myTables.value = tables ?? [];
    return () => {
      myTables.value = [];
    };
  }, [tables]);
}
