import { t } from "../../i18n";
import { Pawn, pawnShape, seatColour } from "../art/Pawn";
import { upTo } from "../lookup";
import { seatName } from "../words/happenings";
import { origins, type PrestigeStory } from "./prestige";

interface Props {
  stories: PrestigeStory[];
  names: string[];
}

const plot = { left: 26, right: 366, top: 12, bottom: 152 };
const dashes = ["none", "7 4", "1 5", "9 4 1 4"];

/** Round numbers from 0 to most, about as many as wanted. */
function ticks(most: number, wanted: number): number[] {
  const step = [1, 2, 5, 10, 20].find((size) => most / size <= wanted) ?? 50;
  return [0, ...upTo(Math.floor(most / step)).map((n) => n * step)];
}

export function RoundsChart({ stories, names }: Props) {
  const rounds = Math.max(1, ...stories.map(({ byRound }) => byRound.length - 1));
  const highest = Math.max(5, ...stories.map(({ total }) => total));
  const x = (round: number) => plot.left + ((plot.right - plot.left) * round) / rounds;
  const y = (prestige: number) => plot.bottom - ((plot.bottom - plot.top) * prestige) / highest;
  const spoken = stories.map(({ seat, byRound }) => `${seatName(names, seat)}: ${byRound.slice(1).join(", ")}`);
  return (
    <figure class="ot-chart">
      <figcaption>{t().table.end.byRound}</figcaption>
      <svg viewBox="0 0 380 172" role="img" aria-label={spoken.join(". ")}>
        {ticks(highest, 5).map((prestige) => (
          <g key={prestige}>
            <path class="ot-chart-rule" d={`M${plot.left} ${y(prestige)}H${plot.right}`} />
            <text x={plot.left - 6} y={y(prestige) + 4} text-anchor="end">
              {prestige}
            </text>
          </g>
        ))}
        {ticks(rounds, 8)
          .slice(1)
          .map((round) => (
            <text key={round} x={x(round)} y={plot.bottom + 16} text-anchor="middle">
              {round}
            </text>
          ))}
        {stories.map(({ seat, byRound, total }) => (
          <g key={seat} style={{ color: seatColour(seat) }}>
            <polyline
              points={byRound.map((prestige, round) => `${x(round)},${y(prestige)}`).join(" ")}
              stroke-dasharray={dashes[seat - 1]}
            />
            <path
              d={pawnShape(seat)}
              fill="currentColor"
              transform={`translate(${x(rounds) - 6} ${y(total) - 6}) scale(.6)`}
            />
          </g>
        ))}
      </svg>
    </figure>
  );
}

export function OriginsChart({ stories, names }: Props) {
  const words = t().table.end;
  const highest = Math.max(1, ...stories.map(({ total }) => total));
  const used = origins.filter((origin) => stories.some(({ byOrigin }) => byOrigin[origin] > 0));
  return (
    <figure class="ot-chart">
      <figcaption>{words.bySource}</figcaption>
      {stories.map(({ seat, byOrigin }) => (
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
