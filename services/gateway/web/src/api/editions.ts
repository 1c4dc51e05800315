import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { editions } from "./clients";
import { useLoad, type Loading } from "./hooks";

const known = new Map<string, Edition>();

/** An edition by its hash or name. With neither, the built-in one. */
export async function loadEdition(which: { hash?: string; name?: string } = {}): Promise<Edition> {
  const key = JSON.stringify(which);
  const edition = known.get(key) ?? (await editions.getEdition(which)).edition;
  if (!edition) throw new Error("the reply has no edition");
  known.set(key, edition);
  return edition;
}

export function useEdition(which: { hash?: string; name?: string } = {}): Loading<Edition> {
  return useLoad(() => loadEdition(which), [which]);
}

export function isBuiltIn(editionName = ""): boolean {
  return editionName === "" || editionName === "house-1";
}
