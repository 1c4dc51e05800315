import { useEffect, useState } from "preact/hooks";
import type { Chances } from "../gen/otys/bots/v1/hint_service_pb";
import { t } from "../i18n";
import { percent } from "../i18n/format";
import { LineChart, LineSample } from "../ui/LineChart";
import { Panel } from "../ui/Page";

interface Props {
  id: string;
  chances: Chances[];
  names: string[];
  /** The turn to point out, until the slider is moved. */
  turn: number;
}

/** Each player's winning chances by turn. The slider reads them out one turn at a time. */
export function ChanceChart({ id, chances, names, turn }: Props) {
  const words = t().review;
  const [marked, setMarked] = useState(turn);
  useEffect(() => setMarked(turn), [turn]);
  const { bySeat = [], round = 1, seq = 0, seat = 0 } = chances[marked] ?? {};
  const readout = `${seat ? t().common.round(round) : words.atEnd}: ${names.map((name, index) => `${name} ${percent(bySeat[index] ?? 0)}`).join(", ")}`;
  return (
    <Panel title={words.chances} actions={<a href={`/replay/${id}?move=${seq}`}>{words.inReplay(round)}</a>}>
      <LineChart
        summary={words.chartSummary}
        lines={names.map((_, index) => chances.map((point) => point.bySeat[index] ?? 0))}
        ticks={[0, 0.5, 1]}
        tickText={percent}
        captions={[1, chances.at(-1)?.round ?? 1].map(t().common.round)}
        marked={marked}
      />
      <input
        type="range"
        aria-label={words.turn}
        aria-valuetext={readout}
        min={0}
        max={chances.length - 1}
        value={marked}
        onInput={(event) => setMarked(event.currentTarget.valueAsNumber)}
      />
      <ul class="legend">
        {names.map((name, index) => (
          <li key={index}>
            <LineSample line={index + 1} /> <bdi>{name}</bdi> <b>{percent(bySeat[index] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
