import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

// Long enough for a machine that is busy with other work. A passing test never waits for it.
export const patienceMs = 60_000;

const dayMs = 86_400_000;

/** Asks again and again until the answer is truthy, and returns it. */
export async function until<T>(what: string, ask: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
  for (const began = Date.now(); ;) {
    const answer = await ask();
    if (answer) return answer as NonNullable<Exclude<T, false>>;
    const waitedMs = Date.now() - began;
    assert(waitedMs < patienceMs, `waited in vain until ${what}`);
    await pause(5 + waitedMs / 10);
  }
}

/** For a test that the turn of the server's day would spoil: if midnight in UTC is near, it waits until that has passed. */
export async function avoidMidnight(): Promise<void> {
  const leftMs = dayMs - (Date.now() % dayMs);
  if (leftMs < patienceMs) await pause(leftMs + 1000);
}
