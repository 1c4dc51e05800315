// Maps the text of moves to spots on the board and back. Only the server decides which moves are legal.
import { Step, type Position } from "../../gen/otys/rules/v1/position_pb";
import { spots } from "../board/spots";
import { boardOf, diverOn } from "../lookup";

export const verbOf = (move: string) => move.split(" ")[0] ?? "";

/** The ways to make a move on the board, each as the spots to touch in order. Some moves have only a button. */
export function pathsOf(move: string, position: Position): string[][] {
  const [verb, first = "", second = ""] = move.split(" ");
  const seat = position.viewer;
  const { level = 0, effect } = position.turn ?? {};
  switch (verb) {
    case "key":
      return [[spots.key(first)]];
    case "x":
    case "neutral":
      return [[spots.key(verb), spots.key(first)]];
    case "propel":
      return [[spots.diver(seat, first), spots.diver(seat, boardOf(position, seat).column[Number(second) - 1] ?? "")]];
    case "take":
      return effect?.effect?.kind ? [[spots.take(first)]] : [];
    case "sell":
      return [[spots.sell(first)], [spots.resource(level, first)]];
    case "buy":
      return [[spots.buy(first)]];
    case "improve":
      return [[spots.technician(first)]];
    case "draw":
      return [[spots.deck]];
    case "copy":
      return [[spots.diver(Number(first), diverOn(position, Number(first), level))]];
    case "explore":
    case "claim":
      return [[spots.reward(level, first)]];
    case "upgrade":
      return [[spots.diver(seat, first)]];
    case "recall":
      return [[spots.spentKey(first)]];
    case "haul":
      return [[spots.resource(second, first)]];
    case "keep":
    case "fulfil":
      return [[spots.contract(first)]];
    default:
      return [];
  }
}

/** The move that a player most likely meant by touching a spot that is not lit, to ask the server why not. */
export function meantMove(spot: string, chosen: readonly string[], position: Position): string | undefined {
  const [thing, first = "", second = ""] = spot.split(":");
  const { step, level = 0, effect } = position.turn ?? {};
  const action = effect?.effect?.action ?? "";
  const [held, , heldDiver] = chosen[0]?.split(":") ?? [];
  const own = Number(first) === position.viewer;
  switch (thing) {
    case "key":
      return Number(first) ? `key ${first}` : `${first} 1`;
    case "diver": {
      const at = boardOf(position, position.viewer).column.indexOf(second) + 1;
      if (own && held === "diver") return `propel ${heldDiver ?? ""} ${at}`;
      if (own && step === Step.KEY) return `propel ${second} ${at > 1 ? at - 1 : 2}`;
      if (own && action.startsWith("upgrade")) return `upgrade ${second}`;
      return !own && action === "spy" ? `copy ${first}` : undefined;
    }
    case "sell":
    case "buy":
      return action === "trade" ? `${thing} ${first}` : undefined;
    case "technician":
      return action === "improve" ? `improve ${first}` : undefined;
    case "reward":
      return Number(first) === level && ["explore", "claim"].includes(action) ? `${action} ${second}` : undefined;
    case "deck":
      return ["draw", "spy"].includes(action) ? "draw" : undefined;
    default:
      return undefined;
  }
}
