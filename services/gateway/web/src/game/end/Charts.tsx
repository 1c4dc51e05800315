import { t } from "../../i18n";
import { LineChart, LineSample } from "../../ui/LineChart";
import { Pawn } from "../art/Pawn";
import { upTo } from "../lookup";
import { seatName } from "../words/happenings";
import { origins, type PrestigeHistory } from "./prestige";

interface Props {
  histories: PrestigeHistory[];
  names: string[];
}

const maxTicks = 5;

/** Round numbers from 0 to at least most. */
function ticksUpTo(most: number): number[] {
  const step = [1, 2, 5, 10, 20].find((size) => most / size <= maxTicks) ?? 50;
  return [0, ...upTo(Math.ceil(most / step)).map((n) => n * step)];
}

export function RoundsChart({ histories, names }: Props) {
  const lines = histories.map(({ byRound }) => byRound);
  const rounds = (lines[0]?.length ?? 1) - 1;
  return (
    <figure class="ot-chart">
      <figcaption>{t().game.end.byRound}</figcaption>
      <LineChart
        summary={histories
          .map(({ seat, byRound }) => `${seatName(names, seat)}: ${byRound.slice(1).join(", ")}`)
          .join(". ")}
        lines={lines}
        ticks={ticksUpTo(Math.max(1, ...histories.map(({ total }) => total)))}
        tickText={String}
        captions={[t().game.end.start, t().game.round(rounds)]}
      />
      <p class="ot-legend" aria-hidden="true">
        {histories.map(({ seat }) => (
          <span key={seat}>
            <LineSample line={seat} /> <bdi>{seatName(names, seat)}</bdi>
          </span>
        ))}
      </p>
    </figure>
  );
}

export function OriginsChart({ histories, names }: Props) {
  const words = t().game.end;
  const highest = Math.max(1, ...histories.map(({ total }) => total));
  const used = origins.filter((origin) => histories.some(({ byOrigin }) => byOrigin[origin] > 0));
  return (
    <figure class="ot-chart">
      <figcaption>{words.bySource}</figcaption>
      {histories.map(({ seat, byOrigin }) => (
        <div
          key={seat}
          class="ot-bar-row"
          role="img"
          aria-label={`${seatName(names, seat)}: ${used.map((origin) => `${words.origins[origin]} ${byOrigin[origin]}`).join(", ")}`}
        >
          <Pawn seat={seat} />
          <div>
            {used.map(
              (origin) =>
                byOrigin[origin] > 0 && (
                  <span
                    key={origin}
                    data-origin={origin}
                    title={words.origins[origin]}
                    style={{ width: `${(100 * byOrigin[origin]) / highest}%` }}
                  >
                    {byOrigin[origin]}
                  </span>
                ),
            )}
          </div>
        </div>
      ))}
      <p class="ot-legend" aria-hidden="true">
        {used.map((origin) => (
          <span key={origin}>
            <i data-origin={origin} />
            {words.origins[origin]}
          </span>
        ))}
      </p>
    </figure>
  );
}
