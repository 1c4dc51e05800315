// Words for the edition's components, built from their data so that any edition reads correctly.
import type { Amounts, Contract, Edition, Effect, Resources } from "../../gen/otys/rules/v1/edition_pb";
import { SourceType, type Source } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { amountsIn, backOf, resourcesIn, rewardOf } from "../lookup";

/** Looks up a word that the server sent. One that this page does not know stays as it is. */
export function wordFor(words: Record<string, string>, word: string): string {
  return Object.hasOwn(words, word) ? (words[word] ?? word) : word;
}

export const diverName = (diver: string) => wordFor(t().game.divers, diver);
export const kindName = (kind: string) => wordFor(t().game.kinds, kind);
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function keyName(key: string): string {
  const words = t().game.keys;
  return key === "x" ? words.x : key === "neutral" ? words.neutral : words.own(key);
}

export function amountsText(amounts: Amounts | undefined): string {
  const parts = amountsIn(amounts).map(([name, count]) => t().game.amounts[name](count));
  return listOf(parts) || t().game.nothing;
}

export function resourcesText(resources: Resources | undefined): string {
  const { kinds, severalOf, nothing } = t().game;
  const parts = resourcesIn(resources).map(([kind, count]) => `${count} ${(count === 1 ? kinds : severalOf)[kind]}`);
  return listOf(parts) || nothing;
}

export function effectText({ cost, gain, action, kind }: Effect): string {
  const words = t().game.effects;
  const parts = [
    ...(action ? [kind ? words.takeKind(kindName(kind)) : wordFor(words.actions, action)] : []),
    ...(gain ? [words.gain(amountsText(gain))] : []),
  ];
  const outcome = listOf(parts) || t().game.nothing;
  return cost ? words.pay(amountsText(cost), outcome) : outcome;
}

/** One sentence for a side of a tile. */
export function effectsText(effects: Effect[]): string {
  const { then, again } = t().game.effects;
  const texts = effects.map(effectText).map((text, index, all) => (text === all[index - 1] ? again : text));
  return `${capitalised(texts.join(then))}.`;
}

function contractCostText({ fixed, free }: Contract): string {
  if (fixed) return resourcesText(fixed);
  return listOf(free.map((quantity, index) => `${quantity} ${t().game.tiles.freeKinds[index] ?? ""}`));
}

export function contractText(contract: Contract): string {
  return t().game.tiles.contractTerms(contractCostText(contract), amountsText(contract.gain));
}

export function rewardText(edition: Edition, id: string): string {
  const back = t().game.tiles.rewardBack(amountsText(backOf(edition, id).gain));
  return `${effectsText(rewardOf(edition, id).front)}\n${back}`;
}

/** Names the tile behind an effect, or returns "" when the move itself says it. */
export function sourceName(source: Source | undefined): string {
  const words = t().game.tiles;
  switch (source?.type) {
    case SourceType.SPONSOR:
      return words.sponsor;
    case SourceType.DIVER:
      return diverName(source.id);
    case SourceType.COPIED_DIVER:
      return words.copied(diverName(source.id));
    case SourceType.REWARD:
    case SourceType.REWARD_BACK:
      return words.reward;
    case SourceType.SPY_FEE:
      return words.spyFee;
    default:
      return "";
  }
}
