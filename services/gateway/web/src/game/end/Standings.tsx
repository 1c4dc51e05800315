import type { Result } from "../../gen/otys/rules/v1/match_pb";
import type { MatchRating, SeatRating } from "../../gen/otys/scoring/v1/rating_pb";
import { t } from "../../i18n";
import { discountText, unratedText } from "../../ratings/explain";
import { Badge } from "../../ui/Page";
import { Icon } from "../art/Icon";
import { Pawn } from "../art/Pawn";
import { classes } from "../classes";
import { upTo } from "../lookup";
import { seatName } from "../words/happenings";

function RatingChange({ rating: { ratingBefore, ratingAfter } }: { rating: SeatRating }) {
  const change = ratingAfter - ratingBefore;
  return (
    <span class={classes("ot-rating", { up: change > 0, down: change < 0 })}>
      {t().game.end.rating} {ratingAfter} {change !== 0 && <b>{change > 0 ? `+${change}` : `−${-change}`}</b>}
    </span>
  );
}

/** The places, and what the match did to the ratings once that is known. */
export function Standings({ result, names, rating }: { result: Result; names: string[]; rating?: MatchRating }) {
  const placeOf = (seat: number) => result.places[seat - 1] ?? 0;
  const seats = upTo(result.places.length).sort((a, b) => placeOf(a) - placeOf(b));
  const prestigeOf = (seat: number) => result.prestige[seat - 1] ?? 0;
  const stayers = seats.filter((seat) => !result.leavers.includes(seat));
  const tieBroken = stayers.some((a) =>
    stayers.some((b) => prestigeOf(a) === prestigeOf(b) && placeOf(a) !== placeOf(b)),
  );
  const discounted = rating?.rated ? rating.seats.filter(({ discounts }) => discounts.length > 0) : [];
  const remarks = [
    tieBroken && t().game.end.tieBroken,
    rating && !rating.rated && unratedText(rating.unratedReason),
    ...discounted.map((each) => discountText(seatName(names, each.seat), each)),
  ];
  return (
    <>
      <ol class="ot-standings">
        {seats.map((seat) => {
          const seatRating = rating?.rated ? rating.seats[seat - 1] : undefined;
          return (
            <li key={seat}>
              <span class="ot-medal" data-place={placeOf(seat)}>
                {placeOf(seat)}
              </span>
              <Pawn seat={seat} />
              <div class="ot-finisher">
                <bdi>{seatName(names, seat)}</bdi>
                {result.leavers.includes(seat) && <Badge tone="bad">{t().game.status.left}</Badge>}
                {seatRating && <RatingChange rating={seatRating} />}
              </div>
              <span class="ot-score" role="img" aria-label={t().game.amounts.prestige(prestigeOf(seat))}>
                {prestigeOf(seat)}
                <Icon name="prestige" />
              </span>
            </li>
          );
        })}
      </ol>
      <p class="ot-verdict soft">{remarks.filter(Boolean).join(" ")}</p>
    </>
  );
}
