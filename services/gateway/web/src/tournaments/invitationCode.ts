import { address } from "../router";
import { recall, remember } from "../storage";

const storageKey = "tournamentInvitation";

/** The code in the link by which the visitor came to a tournament. It is kept, so that it survives signing in. */
export function invitationCodeFor(tournamentId: string): string {
  const fromLink = address.value.hash.slice(1);
  if (fromLink) remember(storageKey, `${tournamentId} ${fromLink}`);
  const [keptFor, kept = ""] = recall(storageKey)?.split(" ") ?? [];
  return fromLink || (keptFor === tournamentId ? kept : "");
}
