import type { Table } from "../gen/otys/lobby/v1/table_pb";
import { navigate } from "../router";

/** Opens a reply's table: its match if it has started, or else the place where players wait. */
export function goToTable({ table }: { table?: Table }, replace = false): void {
  if (table) navigate(table.matchId ? `/match/${table.matchId}` : `/table/${table.id}`, { replace });
}
