// Whether the visitor is looking at this page, and at what.
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** A game that is left open on a desk must not keep its turns from the player's phone. */
const awayAfterMs = 5 * 60_000;

export const visible = signal(!document.hidden);
const away = signal(false);

/** Whether the page is in view, with somebody at it. */
export const attended = computed(() => visible.value && !away.value);

let timer: number | undefined;

function noteSomebody(): void {
  visible.value = !document.hidden;
  away.value = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => (away.value = true), awayAfterMs);
}

noteSomebody();
for (const event of ["visibilitychange", "pointermove", "pointerdown", "keydown", "wheel"])
  document.addEventListener(event, noteSomebody, { capture: true, passive: true });
addEventListener("focus", noteSomebody);

/** The path of another page whose news this one shows too. */
export const alsoShown = signal<string | undefined>(undefined);

export function useAlsoShown(path: string | undefined): void {
  useEffect(() => {
    alsoShown.value = path;
    return () => void (alsoShown.value = undefined);
  }, [path]);
}
