import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { Ending, type Result } from "../../gen/otys/rules/v1/match_pb";
import type { Position } from "../../gen/otys/rules/v1/position_pb";
import type { MatchRating, SeatRating } from "../../gen/otys/scoring/v1/rating_pb";
import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { discountText, unratedText } from "../../ratings/explain";
import { tieBreakText } from "../../rules/tieBreaks";
import { Badge } from "../../ui/Page";
import { Icon } from "../art/Icon";
import { Pawn } from "../art/Pawn";
import { classes } from "../classes";
import { boardOf, eachResource, upTo } from "../lookup";
import { seatName } from "../words/happenings";

/** How a game ended, as a sentence. */
export function endingText({ ending, rounds, calledOff }: Result, inTournament = false): string {
  if (calledOff) return t().courtesies.calledOff;
  const words = t().game.end;
  const texts: Partial<Record<Ending, string>> = {
    [Ending.ABANDONED]: words.abandoned(rounds),
    [Ending.NO_SHOW]: words.noShow,
    [Ending.ABORTED]: inTournament ? words.abortedInTournament : words.aborted,
  };
  return texts[ending] ?? words.playedOut(rounds);
}

/** What a seat has of whatever a tie-break compares. */
function tieBreakValue(tieBreak: string, position: Position, seat: number): string {
  const { amounts, end } = t().game;
  const { credits, batteries, levels } = boardOf(position, seat);
  const values: Partial<Record<string, string>> = {
    credits: amounts.credits(credits),
    batteries: amounts.batteries(batteries),
    resources: end.resources(levels.flatMap(({ resources }) => eachResource(resources)).length),
    later_seat: end.seat(seat),
  };
  return values[tieBreak] ?? "";
}

function RatingChange({ rating: { ratingBefore, ratingAfter } }: { rating: SeatRating }) {
  const change = ratingAfter - ratingBefore;
  return (
    <span class={classes("ot-rating", { up: change > 0, down: change < 0 })}>
      {t().game.end.rating} {ratingAfter} {change !== 0 && <b>{change > 0 ? `+${change}` : `−${-change}`}</b>}
    </span>
  );
}

interface Props {
  edition: Edition;
  /** The final position. */
  position: Position;
  result: Result;
  names: string[];
  rating?: MatchRating;
}

/** The official places, why they differ from the order of prestige if they do, and the changes of rating. */
export function Standings({ edition, position, result, names, rating }: Props) {
  const words = t().game.end;
  const placeOf = (seat: number) => result.places[seat - 1] ?? 0;
  const prestigeOf = (seat: number) => result.prestige[seat - 1] ?? 0;
  const seats = upTo(result.places.length).sort((a, b) => placeOf(a) - placeOf(b));
  const named = (some: number[]) => listOf(some.map((seat) => seatName(names, seat)));
  const { noShows, tieBreaks } = result;
  const leavers = result.leavers.filter((seat) => !noShows.includes(seat));
  const discounted = rating?.rated ? rating.seats.filter(({ discounts }) => discounts.length > 0) : [];
  const remarks = [
    seats.length > 0 && leavers.length > 0 && words.leavers(named(leavers), leavers.length),
    noShows.length > 0 && words.noShows(named(noShows)),
    tieBreaks.some(Boolean) && tieBreakText(edition),
    rating && !rating.rated && unratedText(rating.unratedReason),
    ...discounted.map((each) => discountText(seatName(names, each.seat), each)),
  ];
  return (
    <>
      <ol class="ot-standings" aria-label={words.standings}>
        {seats.map((seat) => {
          const seatRating = rating?.seats[seat - 1];
          const tieBreak = tieBreaks[seat - 1];
          return (
            <li key={seat}>
              <span class="ot-medal" data-place={placeOf(seat)}>
                {placeOf(seat)}
              </span>
              <Pawn seat={seat} />
              <div class="ot-finisher">
                <bdi>{seatName(names, seat)}</bdi>
                {leavers.includes(seat) && <Badge tone="bad">{t().game.status.left}</Badge>}
                {result.replacedSeats.includes(seat) && <Badge>{t().game.status.replaced}</Badge>}
                {noShows.includes(seat) && <Badge tone="bad">{words.absent}</Badge>}
                {seatRating?.player?.banned && <Badge tone="bad">{t().profile.banned}</Badge>}
                {tieBreak && <Badge>{words.tieBreak(tieBreakValue(tieBreak, position, seat))}</Badge>}
                {rating?.rated && seatRating && <RatingChange rating={seatRating} />}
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
