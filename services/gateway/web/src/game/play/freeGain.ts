import { amountsIn } from "../lookup";
import { verbOf } from "./paths";
import type { Decision } from "./useChoice";

// These give something and take nothing. A sale or a haul gives something up, and a draw cannot be undone.
const gains = ["take", "improve", "upgrade", "recall"];

/** The move that costs nothing and has "skip" as its only alternative, if the decision is of that kind. */
export function freeGainOf({ legalMoves, position }: Decision): string | undefined {
  const [move = "", ...others] = legalMoves.filter((each) => each !== "skip");
  const free = amountsIn(position.turn?.effect?.effect?.cost).length === 0;
  return free && others.length === 0 && gains.includes(verbOf(move)) ? move : undefined;
}
