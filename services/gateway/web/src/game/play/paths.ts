// Ties the text of moves to the things on the board. Which moves are legal is for the server alone to say.
import { Step, type Position } from "../../gen/otys/rules/v1/position_pb";
import { spots } from "../board/spots";
import { boardOf, diverOn, eachResource, kinds } from "../lookup";

export const verbOf = (move: string) => move.split(" ")[0] ?? "";

export const endsTurn = (move: string) => move === "surface" || move === "stay";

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

/** A typical move of the effect that is due. If it cannot be used at all, that move's refusal says why. */
export function typicalMove(position: Position): string | undefined {
  const { level = 0, effect } = position.turn ?? {};
  const { action = "", kind = "" } = effect?.effect ?? {};
  const [elsewhere] = boardOf(position, position.viewer).levels.flatMap(({ resources }, index) =>
    index + 1 === level ? [] : eachResource(resources).map((resource) => `haul ${resource.kind} ${index + 1}`),
  );
  const stocked = kinds.find((each) => position.colony?.store?.[each]);
  const upgrade = `upgrade ${diverOn(position, position.viewer, level)}`;
  const moves: Record<string, string | undefined> = {
    "": "accept",
    twice: "accept",
    take: `take ${kind || kinds[0]}`,
    trade: `buy ${stocked ?? kinds[0]}`,
    improve: "improve mechanic",
    draw: "draw",
    spy: "draw",
    explore: "explore 1",
    claim: "claim 1",
    upgrade,
    "upgrade-any": upgrade,
    haul: elsewhere,
  };
  return moves[action];
}
