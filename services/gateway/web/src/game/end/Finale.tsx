import type { Result } from "../../gen/otys/rules/v1/match_pb";
import { t } from "../../i18n";
import { DiverArt } from "../art/DiverArt";
import { Icon } from "../art/Icon";
import { Pawn, seatColour } from "../art/Pawn";
import { ColonyArt } from "../art/Scenery";
import { classes } from "../classes";
import { upTo } from "../lookup";

const confetti = 28;
const divers = ["explorer", "engineer", "trader", "spy"];

interface Props {
  result: Result;
  /** The one seat of the person who is looking, or 0. */
  seat: number;
}

/** What the result means to one player, unless it was not decided by play. */
function verdictOf({ result: { places, prestige, leavers }, seat }: Props): string | undefined {
  const words = t().game.end;
  const place = places[seat - 1];
  if (!place || leavers.length > 0) return undefined;
  const gap = (prestige[seat - 1] ?? 0) - Math.max(...prestige.filter((_, index) => index !== seat - 1));
  const amount = t().game.amounts.prestige(Math.abs(gap));
  if (place === 1) return gap > 0 ? words.wonBy(amount) : undefined;
  return gap < 0 ? words.placedBehind(place, amount) : words.placedLevel(place);
}

/** The players on a podium in the harbour. The standings under it say the same in words. */
export function Finale(props: Props) {
  const { places } = props.result;
  if (places.length === 0) return null;
  const placeOf = (seat: number) => places[seat - 1] ?? 0;
  const ranked = upTo(places.length).sort((a, b) => placeOf(a) - placeOf(b));
  // The winner stands in the middle, as on any podium.
  const leftToRight = [...ranked.slice(1, 2), ...ranked.slice(0, 1), ...ranked.slice(2)];
  const celebrates = props.seat === 0 || placeOf(props.seat) === 1;
  const verdict = verdictOf(props);
  return (
    <div class="ot-finale">
      {verdict && <p class="ot-finale-verdict">{verdict}</p>}
      <div class="ot-podium" aria-hidden="true">
        <ColonyArt />
        {leftToRight.map((seat) => (
          <div
            key={seat}
            class={classes("ot-podium-step", { winner: placeOf(seat) === 1 })}
            style={{ "--seat": seatColour(seat), "--place": placeOf(seat) }}
          >
            {placeOf(seat) === 1 && <Icon name="prestige" />}
            <DiverArt diver={divers[seat - 1] ?? ""} upgraded={placeOf(seat) === 1} />
            <span>
              <Pawn seat={seat} />
              {placeOf(seat)}
            </span>
          </div>
        ))}
        {celebrates &&
          upTo(confetti).map((n) => (
            <i
              key={n}
              class="ot-confetti"
              style={{ "--n": n, "--spread": (n * 11) % confetti, "--seat": seatColour((n % 4) + 1) }}
            />
          ))}
      </div>
    </div>
  );
}
