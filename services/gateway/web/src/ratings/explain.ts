import { Discount, UnratedReason } from "../gen/otys/scoring/v1/rating_pb";
import { t } from "../i18n";
import { listOf, percent } from "../i18n/format";

/** Why a game does not count, as a sentence. */
export function unratedText(reason: UnratedReason): string {
  const why = t().ratings.unrated;
  return {
    [UnratedReason.UNSPECIFIED]: "",
    [UnratedReason.NOT_REQUESTED]: why.notRequested,
    [UnratedReason.SHARED_SEATS]: why.sharedSeats,
    [UnratedReason.ONLY_HOUSE_BOTS]: why.onlyHouseBots,
    [UnratedReason.EDITION]: why.edition,
    [UnratedReason.VARIANT]: why.variant,
    [UnratedReason.ADVANCED_SPONSORS]: why.advancedSponsors,
    [UnratedReason.ABORTED]: why.aborted,
    [UnratedReason.TOO_SHORT]: why.tooShort,
    [UnratedReason.VOIDED]: why.voided,
    [UnratedReason.NO_WEIGHT]: why.noWeight,
    [UnratedReason.NOT_PLAYED]: why.notPlayed,
    [UnratedReason.NOT_ENTERED]: why.notEntered,
    [UnratedReason.CALLED_OFF]: why.calledOff,
    [UnratedReason.BOT_REPLACED]: why.botReplaced,
  }[reason];
}

/** Why a game counts for less for one player, as a sentence. */
export function discountText(name: string, seat: { weight: number; discounts: Discount[] }): string {
  const why = t().ratings.discounts;
  const causes = {
    [Discount.UNSPECIFIED]: "",
    [Discount.GUEST_OPPONENT]: why.guestOpponent,
    [Discount.REPEATED_OPPONENT]: why.repeatedOpponent,
    [Discount.SAME_AUTHOR]: why.sameAuthor,
    [Discount.NEWCOMER_LEFT]: why.newcomerLeft,
    [Discount.NO_MOVE]: why.noMove,
    [Discount.NOT_ENTERED]: why.notEntered,
    [Discount.OPPONENT_NOT_ENTERED]: why.opponentNotEntered,
  };
  const because = listOf(seat.discounts.map((each) => causes[each]));
  return seat.weight === 0
    ? t().ratings.countsNot(name, because)
    : t().ratings.countsFor(name, percent(seat.weight), because);
}
