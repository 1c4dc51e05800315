import { effect, signal } from "@preact/signals";
import { me } from "../api/session";
import { myMatches, waitingMatches } from "./waitingMatches";

/** Whether the match on the screen waits for the visitor. Its page leaves it out of myMatches. */
export const turnOnScreen = signal(false);

/** Keeps the number of games that wait on the installed app's icon. While no tab is open, each push brings it. */
export function keepBadge(): (() => void) | undefined {
  if (!("setAppBadge" in navigator)) return;
  return effect(() => {
    if (me.value && !myMatches.value?.data) return;
    const count = me.value ? waitingMatches.value.length + Number(turnOnScreen.value) : 0;
    navigator.setAppBadge(count).catch(() => undefined);
  });
}
