import { nameOf } from "../api/accounts";
import { UnratedReason, type RatingOutlook } from "../gen/otys/scoring/v1/rating_pb";
import { t } from "../i18n";
import { discountText, unratedText } from "./explain";

/** Whether a game will count for the ratings, and why not, before it starts. */
export function Outlook({ outlook }: { outlook?: RatingOutlook }) {
  if (!outlook || outlook.unratedReason === UnratedReason.NOT_REQUESTED) return null;
  const discounted = outlook.seats.filter((seat) => seat.discounts.length > 0);
  const words = t().ratings;
  return (
    <div class={outlook.rated && discounted.length === 0 ? "note good" : "note warn"} role="status">
      <p>
        {outlook.rated ? words.rated : unratedText(outlook.unratedReason)}{" "}
        {outlook.rated && outlook.minRounds > 0 && words.minRounds(outlook.minRounds)}
      </p>
      {discounted.map((seat) => (
        <p key={seat.accountId}>{discountText(nameOf(seat.accountId), seat)}</p>
      ))}
    </div>
  );
}
