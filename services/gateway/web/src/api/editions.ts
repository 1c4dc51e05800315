import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { editions } from "./clients";
import { useLoad, type Loading } from "./hooks";

const known = new Map<string, Edition>();

interface Which {
  hash?: string;
  name?: string;
}

async function loadEdition(which: Which): Promise<Edition> {
  const key = JSON.stringify(which);
  const edition = known.get(key) ?? (await editions.getEdition(which)).edition;
  if (!edition) throw new Error("the reply has no edition");
  known.set(key, edition);
  return edition;
}

/** An edition by its hash or name. With neither, the built-in one. */
export function useEdition(which: Which = {}): Loading<Edition> {
  return useLoad(() => loadEdition(which), [which]);
}

export function isBuiltIn(editionName = ""): boolean {
  return editionName === "" || editionName === "house-1";
}
