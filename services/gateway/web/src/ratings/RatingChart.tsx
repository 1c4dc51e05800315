import { scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import type { RatingPoint } from "../gen/otys/scoring/v1/profile_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { LineChart } from "../ui/LineChart";
import { Empty } from "../ui/Page";
import { Loaded } from "../ui/Status";

const tickSteps = [10, 25, 50, 100, 250];
const widestStep = 500;
const mostIntervals = 4;

/** Round values that span the ratings. */
function ticksFor(ratings: number[]): number[] {
  const low = Math.min(...ratings);
  const high = Math.max(...ratings);
  const step = tickSteps.find((size) => (high - low) / size <= mostIntervals) ?? widestStep;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 2 }, (_, index) => (first + index) * step);
}

function Chart({ points }: { points: RatingPoint[] }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <Empty text={t().profile.noChart} />;
  const ratings = [first.ratingBefore, ...points.map((point) => point.rating)];
  return (
    <LineChart
      summary={t().profile.chartSummary(first.ratingBefore, last.rating, points.length)}
      lines={[ratings]}
      ticks={ticksFor(ratings)}
      tickText={String}
      captions={[day(first.time), day(last.time)]}
    />
  );
}

export function RatingChart({ accountId, players }: { accountId: string; players: number }) {
  const history = useLoad(() => scoring.getRatingHistory({ accountId, players }), [accountId, players]);
  return <Loaded from={history}>{({ points }) => <Chart points={points} />}</Loaded>;
}
