import { effect, signal, type Signal } from "@preact/signals";
import { recall, remember } from "../../storage";

/** A choice that this browser remembers. The first value is the default. */
function setting<const T extends string>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  const chosen = signal<T>(values.find((value) => value === recall(name)) ?? values[0]);
  effect(() => remember(name, chosen.value));
  return chosen;
}

/** How long each move of another player stays in view. */
export const moveMs = { slow: 1400, normal: 750, fast: 330, instant: 0 };

export const pace = setting("pace", ["normal", "slow", "fast", "instant"]);
export const sound = setting("sound", ["off", "on"]);
export const contractWarning = setting("contractWarning", ["on", "off"]);
export const freeGains = setting("freeGains", ["ask", "take"]);
