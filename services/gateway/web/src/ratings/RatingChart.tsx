import { scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import type { RatingPoint } from "../gen/otys/scoring/v1/profile_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { LineChart, ticksFor } from "../ui/LineChart";
import { Empty } from "../ui/Page";
import { Loaded } from "../ui/Status";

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
