import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { HappeningCode as Code, type Happening } from "../../gen/otys/rules/v1/happening_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { amountsIn, rewardOf, surfacePositions } from "../lookup";
import { amountsText, diverName, effectText, keyName, kindName, resourcesText, sourceName } from "./tiles";

/** A line of the log, with the name of its icon. */
export interface Line {
  text: string;
  icon?: string;
}

export function seatName(names: string[], seat: number): string {
  return names[seat - 1] || t().game.seat(seat);
}

/** Describes a happening without naming its seat. Mere bookkeeping, such as a refill, has no line. */
export function happeningLine(edition: Edition, names: string[], happening: Happening): Line | undefined {
  const words = t().game.happenings;
  const { amounts, source, level, kind, count, from, to } = happening;
  const diver = diverName(happening.diver);
  const reward = () => listOf(rewardOf(edition, happening.reward).front.map(effectText));
  const amountLine = (tell: (amounts: string) => string): Line => ({
    text: tell(amountsText(amounts)) + (sourceName(source) && ` (${sourceName(source)})`),
    icon: amountsIn(amounts)[0]?.[0],
  });
  switch (happening.code) {
    case Code.GAINED:
      return amountLine(words.gained);
    case Code.GAIN_LOST:
      return amountLine(words.gainLost);
    case Code.PAID:
      return amountLine(words.paid);
    case Code.PROPELLED:
      return { text: words.propelled(diver, placeName(from), placeName(to)), icon: "mechanic" };
    case Code.KEY_PLAYED:
      return { text: words.keyPlayed(keyName(happening.key), level, diver), icon: "key" };
    case Code.SPONSORS_ROTATED:
      return { text: words.sponsorsRotated };
    case Code.SKIPPED:
      return { text: words.skipped(sourceName(source)) };
    case Code.DOUBLED:
      return { text: words.doubled, icon: "twice" };
    case Code.TOOK:
      return { text: words.took(kindName(kind)), icon: kind };
    case Code.SOLD:
      return { text: words.sold(kindName(kind)), icon: kind };
    case Code.BOUGHT:
      return { text: words.bought(kindName(kind)), icon: kind };
    case Code.MECHANIC_IMPROVED:
      return { text: words.mechanicImproved(count), icon: "mechanic" };
    case Code.HACKER_IMPROVED:
      return { text: words.hackerImproved(count), icon: "hacker" };
    case Code.DREW:
      return { text: words.drew(count), icon: "draw" };
    case Code.KEPT:
      return { text: words.kept, icon: "hand" };
    case Code.DECK_RENEWED:
      return { text: words.deckRenewed };
    case Code.COPIED:
      return { text: words.copied(diverName(source?.id ?? ""), seatName(names, source?.seat ?? 0)), icon: "spy" };
    case Code.EXPLORED:
      return { text: words.explored(reward()), icon: "explore" };
    case Code.REWARD_REMOVED:
      return { text: words.rewardRemoved };
    case Code.CLAIMED:
      return { text: words.claimed(reward()), icon: "claim" };
    case Code.UPGRADED:
      return { text: words.upgraded(diver), icon: "upgrade" };
    case Code.RECALLED:
      return { text: words.recalled(keyName(happening.key)), icon: "recall" };
    case Code.HAULED:
      return { text: words.hauled(kindName(kind), from, level), icon: "haul" };
    case Code.FULFILLED:
      return { text: words.fulfilled(happening.space > 0, resourcesText(happening.resources), level), icon: "hand" };
    case Code.KEYS_CLEARED:
      return { text: words.keysCleared, icon: "hacker" };
    case Code.SURFACED:
      return { text: words.surfaced(diver) };
    case Code.STAYED:
      return { text: words.stayed(diver, level) };
    case Code.LAST_ROUND:
      return { text: words.lastRound, icon: "prestige" };
    default:
      return undefined;
  }
}

/** Describes all that a move did, in one line. */
export function happeningsText(edition: Edition, names: string[], happenings: Happening[]): string {
  return happenings.flatMap((happening) => happeningLine(edition, names, happening)?.text ?? []).join(" · ");
}

/** Names a position of the diver column. */
export function placeName(position: number): string {
  const level = position - surfacePositions;
  return level > 0 ? t().game.level(level) : t().game.surfacePosition(position);
}
