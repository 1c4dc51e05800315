import { refusalText } from "../../api/errors";
import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { Step, type Position } from "../../gen/otys/rules/v1/position_pb";
import type { SkipReason } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { contractOf, diverOn, rewardOf } from "../lookup";
import { placeName, seatName } from "./happenings";
import { capitalised, contractText, diverName, effectText, keyName, kindName, sourceName } from "./tiles";

/** A move in words, as an instruction. */
export function moveText(move: string, edition: Edition, position: Position, names: string[]): string {
  const words = t().game.moves;
  const [verb, first = "", second = "", ...kinds] = move.split(" ");
  const level = position.turn?.level ?? 0;
  switch (verb) {
    case "key":
      return words.key(first);
    case "x":
    case "neutral":
      return words.keyOn(keyName(verb), Number(first));
    case "propel":
      return words.propel(diverName(first), placeName(Number(second)));
    case "take":
    case "sell":
    case "buy":
      return words[verb](kindName(first));
    case "improve":
      return words.improve(t().game.board[first === "hacker" ? "hacker" : "mechanic"]);
    case "copy":
      return words.copy(diverName(diverOn(position, Number(first), level)), seatName(names, Number(first)));
    case "explore":
    case "claim": {
      const id = position.colony?.levels[level - 1]?.rewards[Number(first) - 1] ?? "";
      return words.token(listOf(rewardOf(edition, id).front.map(effectText)));
    }
    case "upgrade":
      return words.upgrade(diverName(first));
    case "recall":
      return words.recall(keyName(first));
    case "haul":
      return words.haul(kindName(first), Number(second));
    case "keep":
      return words.keep(contractText(contractOf(edition, first)));
    case "fulfil":
      return words.fulfilFrom(Number(second), listOf(kinds.map(kindName)));
    case "surface":
      return position.turn?.step === Step.FOLLOW ? words.follow : words.surface;
    case "accept":
    case "draw":
    case "skip":
    case "stay":
      return words[verb];
    default:
      return move;
  }
}

/** The one line that says what is being asked, given the spots that were touched so far. */
export function questionText(position: Position, chosen: readonly string[], names: string[]): string {
  const words = t().game.ask;
  const { step, effect, level = 0, seat = 0 } = position.turn ?? {};
  const [thing, first = "", second = ""] = chosen[0]?.split(":") ?? [];
  if (thing === "key") return words.level(keyName(first));
  if (thing === "diver") return words.propel(diverName(second));
  if (thing === "contract") return words.payment;
  switch (step) {
    case Step.EFFECT:
      return effect?.effect ? `${capitalised(sourceName(effect.source))}: ${effectText(effect.effect)}` : "";
    case Step.KEEP:
      return words.keep;
    case Step.SURFACE:
      return words.surface(diverName(diverOn(position, seat, level)));
    case Step.FOLLOW:
      return words.follow(seatName(names, seat), diverName(diverOn(position, position.viewer, level)));
    default:
      return words.key;
  }
}

/** The server's reason against a move or an effect. English has the server's own sentence. */
export function reasonText({ reason, arguments: args, message }: Omit<SkipReason, "$typeName">): string {
  return refusalText({ reason, args }) ?? `${capitalised(message)}.`;
}
