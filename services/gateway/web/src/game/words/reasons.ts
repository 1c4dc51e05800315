import { ReasonCode as Code, type Reason } from "../../gen/otys/bots/v1/reason_pb";
import { t } from "../../i18n";
import { seatName } from "./happenings";
import { amountsText, capitalised, diverName, resourcesText } from "./tiles";

/** What a turn achieves, beginning with its verb; "" for a code of a later release. */
export function reasonPhrase(reason: Reason, names: string[]): string {
  const words = t().reasons;
  const { prestige, level, count } = reason;
  const contract = words.contract(prestige);
  const amounts = amountsText(reason.amounts);
  const resources = resourcesText(reason.resources);
  const diver = diverName(reason.diver);
  const phrases: Partial<Record<Code, string>> = {
    [Code.WINS]: words.wins,
    [Code.REACHES_TARGET]: words.reachesTarget(t().game.amounts.prestige(prestige)),
    [Code.FULFILS_FIRST]: words.fulfilsFirst(contract, seatName(names, reason.seat)),
    [Code.FULFILS]: words.fulfils(contract),
    [Code.KEEPS]: words.keeps(contract),
    [Code.PREPARES]: words.prepares(resources, level, contract, count),
    [Code.UPGRADES]: words.upgrades(diver),
    [Code.IMPROVES_MECHANIC]: words.improvesMechanic(count),
    [Code.IMPROVES_HACKER]: words.improvesHacker(count),
    [Code.EXPLORES]: words.explores(level, amounts),
    [Code.DRAWS]: words.draws,
    [Code.SAVES_FOR_UPGRADE]: words.savesForUpgrade(amounts, diver),
    [Code.GATHERS]: words.gathers(level, resources),
    [Code.GAINS]: words.gains(amounts),
    [Code.ENDS_WITH_MORE]: words.endsWithMore(amounts),
    [Code.CLEARS_KEYS]: words.clearsKeys,
    [Code.PLACES_DIVER]: words.placesDiver(diver, level),
    [Code.HOLDS]: words.holds(amounts),
  };
  return phrases[reason.code] ?? "";
}

/** A sentence for each reason. */
export function reasonsText(reasons: Reason[], names: string[]): string {
  const phrases = reasons.map((reason) => reasonPhrase(reason, names)).filter(Boolean);
  return phrases.map((phrase) => `${capitalised(phrase)}.`).join(" ");
}
