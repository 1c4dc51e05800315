import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { t } from "../i18n";
import { editions } from "./clients";
import { useLoad, type Loading } from "./hooks";

export const builtInName = "house-1";

const known = new Map<string, Edition>();

interface Which {
  hash?: string;
  name?: string;
}

async function loadEdition(which: Which): Promise<Edition> {
  const key = JSON.stringify(which);
  const edition = known.get(key) ?? (await editions.getEdition({ ...which, defaultEdition: !which.hash })).edition;
  if (!edition) throw new Error("the reply has no edition");
  // The operator may give any other name a new content.
  if (which.hash || which.name === builtInName) known.set(key, edition);
  return edition;
}

/** An edition by its hash or name. An empty name is the server's default. */
export function useEdition(which: Which): Loading<Edition> {
  return useLoad(() => loadEdition(which), [which]);
}

export function isBuiltIn(editionName = ""): boolean {
  return editionName === "" || editionName === builtInName;
}

/** Whether this is the name by which a table chooses a player's edition, such as "player~5d41402abc4b2a76". */
export function isPlayName(editionName = ""): boolean {
  return /^player~[0-9a-f]{16}$/.test(editionName);
}

/** An edition's name for people. */
export function editionTitle(editionName = ""): string {
  return isPlayName(editionName) ? t().options.playersEdition : editionName;
}
