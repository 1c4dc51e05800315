import { seatColour } from "../game/art/Pawn";
import { upTo } from "../game/lookup";
import type { Chances, Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import { percent } from "../i18n/format";
import type { Cursor } from "./cursor";
import type { Reviewing } from "./useReview";
import { t } from "./texts";

export const costOf = ({ betterChance, playedChance }: Mistake) => percent(betterChance - playedChance);

/** The chances at the start of the turn in which a position lies. */
export function chancesAt(chances: Chances[], seq: number): number[] | undefined {
  return chances.findLast((point) => point.seq <= seq)?.bySeat;
}

export function chancesText(chances: number[], names: string[]): string {
  return names.map((name, index) => `${name} ${percent(chances[index] ?? 0)}`).join(", ");
}

function Progress({ reviewing: { progress } }: { reviewing: Reviewing }) {
  const words = t().analysis.review;
  const done = progress?.percent ?? 0;
  const text = progress?.ahead
    ? words.waiting(progress.ahead)
    : done
      ? words.progress(percent(done / 100))
      : words.starting;
  return (
    <p class="graph-progress" role="status" style={{ "--done": `${done}%` }}>
      {text}
    </p>
  );
}

interface Props {
  reviewing: Reviewing;
  cursor: Cursor;
  names: string[];
  total: number;
}

/** Each player's winning chances through the game, with the mistakes marked. It is also the slider of the moves. */
export function ChanceGraph({ reviewing, cursor, names, total }: Props) {
  const words = t().analysis;
  const { chances = [], mistakes = [] } = reviewing.review ?? {};
  const x = (seq: number) => (100 * seq) / Math.max(total, 1);
  const y = (point: Chances | undefined, seat: number) => 100 - 100 * (point?.bySeat[seat - 1] ?? 0);
  const points = (seat: number) => chances.map((point) => `${x(point.seq)},${y(point, seat)}`).join(" ");
  const now = chancesAt(chances, cursor.seq);
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {now && <polygon points={`0,100 ${points(cursor.seat)} 100,100`} style={{ fill: seatColour(cursor.seat) }} />}
        <path class="chart-rules" d="M0 50H100" />
        {upTo(names.length).map((seat) => (
          <polyline key={seat} class={`chart-line line-${seat}`} points={points(seat)} />
        ))}
        <path class="graph-cursor" d={`M${x(cursor.seq)} -8V108`} />
      </svg>
      {reviewing.possible && !reviewing.review && !reviewing.error && <Progress reviewing={reviewing} />}
      <input
        type="range"
        aria-label={words.graph}
        aria-valuetext={[words.moveOf(cursor.seq, total), ...(now ? [chancesText(now, names)] : [])].join(": ")}
        min={0}
        max={total}
        value={cursor.seq}
        onInput={(event) => cursor.go(event.currentTarget.valueAsNumber)}
      />
      {mistakes
        .toSorted((a, b) => a.seq - b.seq)
        .map((mistake) => {
          const { seq, seat, round, turn } = mistake;
          const label = words.exercise.mark(names[seat - 1] ?? "", round, costOf(mistake));
          return (
            <button
              key={seq}
              type="button"
              class={seat === cursor.seat ? "graph-mark is-own" : "graph-mark"}
              style={{
                left: `${x(chances[turn]?.seq ?? seq)}%`,
                top: `${y(chances[turn], seat)}%`,
                "--seat": seatColour(seat),
              }}
              aria-label={label}
              title={label}
              onClick={() => cursor.practise(mistake)}
            />
          );
        })}
    </div>
  );
}
