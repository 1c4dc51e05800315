import { useEffect } from "preact/hooks";
import { navigate } from "../router";
import { recall, remember } from "../storage";

const storageKey = "tournamentMatches";
const kept = 20;
let ledTo = recall(storageKey)?.split(" ") ?? [];

/** Leads a player to their tournament match, since its clock is running; once, so that they can look around. */
export function useLeadToMatch(due: string | undefined, shown?: string): void {
  useEffect(() => {
    if (!due || ledTo.includes(due)) return;
    ledTo = [due, ...ledTo].slice(0, kept);
    remember(storageKey, ledTo.join(" "));
    if (due !== shown) navigate(`/match/${due}`, { replace: shown !== undefined });
  }, [due]);
}
