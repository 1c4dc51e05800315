interface Props {
  /** What the chart shows, for those who cannot see it. */
  summary: string;
  /** Lines of equally many values. The nth is drawn in seat n's colour, with a dash of its own. */
  lines: number[][];
  /** The values of the horizontal rules, lowest first. They also set the range. */
  ticks: number[];
  tickText: (value: number) => string;
  /** Texts spread evenly under the chart. */
  captions: string[];
}

const size = 100;

const tickSteps = [10, 25, 50, 100, 250];
const widestStep = 500;
const mostIntervals = 4;

/** Round numbers that span the values. */
export function ticksFor(values: number[]): number[] {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const step = tickSteps.find((size) => (high - low) / size <= mostIntervals) ?? widestStep;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 2 }, (_, index) => (first + index) * step);
}

export function LineChart({ summary, lines, ticks, tickText, captions }: Props) {
  const low = Math.min(...ticks);
  const high = Math.max(...ticks);
  const x = (index: number) => (index / Math.max(1, (lines[0]?.length ?? 0) - 1)) * size;
  const y = (value: number) => size - ((value - low) / (high - low)) * size;
  return (
    <div class="chart" role="img" aria-label={summary}>
      <div class="chart-ticks">
        {ticks.map((tick) => (
          <span key={tick}>{tickText(tick)}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${size} ${size}`} preserveAspectRatio="none">
        <path class="chart-rules" d={ticks.map((tick) => `M0 ${y(tick)}H${size}`).join("")} />
        {lines.map((values, line) => (
          <polyline
            key={line}
            class={`chart-line line-${line + 1}`}
            points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")}
          />
        ))}
      </svg>
      <div class="chart-captions">
        {captions.map((caption, index) => (
          <span key={index}>{caption}</span>
        ))}
      </div>
    </div>
  );
}

/** A sample of a line, for a legend. */
export function LineSample({ line }: { line: number }) {
  return (
    <svg class="line-sample" viewBox="0 0 28 8" aria-hidden="true">
      <path class={`chart-line line-${line}`} d="M2 4h24" />
    </svg>
  );
}
