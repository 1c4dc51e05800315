import { useLayoutEffect } from "preact/hooks";
import { spots } from "../board/spots";
import type { Choice } from "./useChoice";

// The first of these that exists gets the focus when a decision comes.
const firstChoices = [
  ".ot-button.is-primary",
  ".is-pointed",
  ".ot-button.is-option",
  ".ot-socket.is-lit",
  ".is-lit",
  ".ot-dock-moves button",
];

let usingKeyboard = false;
addEventListener("keydown", () => (usingKeyboard = true), true);
addEventListener("pointerdown", () => (usingKeyboard = false), true);

/** Puts the focus on the likeliest control, unless the player is busy elsewhere or plays with a pointer. */
function focusFirstChoice(): void {
  const lost = document.activeElement === document.body;
  const onBoard = lost || document.activeElement?.closest(".ot-board, .ot-dock");
  if (!usingKeyboard || !onBoard) return;
  firstChoices
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

/** Moves the focus along with each decision, makes 1-5, X and N play keys, and runs the caller's shortcuts. */
export function useKeyboard(
  choice: Choice | undefined,
  shortcuts: Record<string, (() => void) | undefined>,
  step?: unknown,
): void {
  useLayoutEffect(focusFirstChoice, [
    choice?.decision,
    choice?.offers.chosen.join(),
    choice?.warned,
    choice?.suggested,
    step,
  ]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.target instanceof Element && event.target.closest("dialog, select, input")) return;
      // A held Enter must not run through one decision after another.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      if (/^[1-5xn]$/.test(key)) choice?.offers.press(spots.key(key === "n" ? "neutral" : key));
      else if (key === "escape" && choice) choice.cancel();
      else shortcuts[key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
