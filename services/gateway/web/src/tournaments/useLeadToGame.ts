import { useEffect } from "preact/hooks";
import { matches } from "../api/clients";
import { me } from "../api/session";
import type { TournamentGame } from "../gen/otys/lobby/v1/tournament_pb";
import { address, navigate } from "../router";
import { recall, remember } from "../storage";

const storageKey = "tournamentMatches";
const kept = 20;
/** How long a hidden tab leaves a visible one to go first, and how often a postponed move is tried again. */
const waitMs = 1000;
/** Keeps "once" true in a browser that refuses storage. */
const reachedHere = new Set<string>();

const keyOf = (matchId: string) => `${me.value?.id ?? ""}/${matchId}`;
const reachedInAnyTab = () => recall(storageKey)?.split(" ") ?? [];
export const wasReached = (matchId: string) =>
  reachedHere.has(keyOf(matchId)) || reachedInAnyTab().includes(keyOf(matchId));

function markReached(matchId: string): void {
  if (wasReached(matchId)) return;
  reachedHere.add(keyOf(matchId));
  remember(storageKey, [keyOf(matchId), ...reachedInAnyTab()].slice(0, kept).join(" "));
}

async function isPlaying(matchId: string): Promise<boolean> {
  const { view } = await matches.getMatch({ matchId });
  return Boolean(view?.yourSeat) && !view?.result;
}

/**
 * Takes a player to a live tournament game that has begun, since its clock runs; once, so that they can look around.
 * It never leaves another game that they are playing, and waits for an open dialog.
 */
export function useLeadToGame(games: TournamentGame[]): void {
  const { pathname } = address.value;
  const shownId = /^\/match\/([^/]+)/.exec(pathname)?.[1];
  useEffect(() => {
    if (shownId && games.some(({ matchId }) => matchId === shownId)) {
      markReached(shownId);
      return;
    }
    const due = games.find(({ matchId, live }) => live && !wasReached(matchId))?.matchId;
    if (!due) return;
    let wanted = true;
    let timer: number | undefined;
    const lead = async () => {
      // If the server cannot say, any board on the screen may be a game in progress.
      const playing = shownId && (await isPlaying(shownId).catch(() => document.querySelector(".ot-board") !== null));
      if (!wanted || playing || wasReached(due)) return;
      if (!shownId && document.querySelector("dialog[open]")) {
        leadIn(waitMs);
        return;
      }
      markReached(due);
      navigate(`/match/${due}`);
    };
    const leadIn = (ms: number) => {
      timer = window.setTimeout(() => void lead(), ms);
    };
    leadIn(document.hidden ? waitMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [games.map(({ matchId }) => matchId).join(), pathname]);
}
