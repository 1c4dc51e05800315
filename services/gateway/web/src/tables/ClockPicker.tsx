import { useState } from "preact/hooks";
import { queue } from "../queue/client";
import { useLoad } from "../api/hooks";
import { Pace, type PacePreset } from "../gen/otys/lobby/v1/queue_service_pb";
import type { TimeControl } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { duration } from "../i18n/format";
import { Choice, Select, type Option } from "../ui/forms";
import { clockText } from "./Terms";

export type Clock = Partial<Pick<TimeControl, "bankSeconds" | "incrementSeconds" | "turnSeconds">>;

const minute = 60;
const hour = 3600;
const day = 86_400;

const lengths = (unit: number, counts: number[]): Option<number>[] =>
  counts.map((count) => ({ value: count * unit, label: duration(count * unit) }));

export function paceOption({ pace, timeControl }: PacePreset): Option<Pace> {
  const { fast, normal, relaxed, slow } = t().options.paces;
  const names = {
    [Pace.UNSPECIFIED]: normal,
    [Pace.FAST]: fast,
    [Pace.NORMAL]: normal,
    [Pace.RELAXED]: relaxed,
    [Pace.SLOW]: slow,
  };
  return { value: pace, label: names[pace], detail: clockText(timeControl) };
}

interface Props {
  value: Clock;
  onChange: (clock: Clock) => void;
  /** Whether a game with no clock is not on offer. */
  required?: boolean;
}

export const usualClock: Clock = { bankSeconds: 10 * minute, incrementSeconds: 10 };

/** The seconds for each turn of a slow clock. */
export function TurnTimePicker(control: { value: number; onChange: (seconds: number) => void }) {
  const options = [...lengths(hour, [1, 4, 12]), ...lengths(day, [1, 2, 3, 5, 7, 14])];
  return <Select label={t().options.turnTime} options={options} {...control} />;
}

function OwnClock({ value, onChange }: Props) {
  const words = t().options;
  const slow = Boolean(value.turnSeconds);
  return (
    <div class="field-grid">
      <Select
        label={words.clockKind}
        value={slow}
        onChange={(isSlow) => onChange(isSlow ? { turnSeconds: day } : usualClock)}
        options={[
          { value: false, label: words.live },
          { value: true, label: words.slow },
        ]}
      />
      {slow ? (
        <TurnTimePicker value={value.turnSeconds ?? day} onChange={(turnSeconds) => onChange({ turnSeconds })} />
      ) : (
        <>
          <Select
            label={words.bank}
            value={value.bankSeconds}
            onChange={(bankSeconds) => onChange({ ...value, bankSeconds })}
            options={lengths(minute, [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120, 180])}
          />
          <Select
            label={words.increment}
            value={value.incrementSeconds}
            onChange={(incrementSeconds) => onChange({ ...value, incrementSeconds })}
            options={lengths(1, [1, 3, 5, 10, 15, 20, 30, 45, 60, 120, 300])}
          />
        </>
      )}
    </div>
  );
}

/** The server's presets, no clock, or a clock of one's own. */
export function ClockPicker({ value, onChange, required }: Props) {
  const words = t().options;
  const presets = useLoad(() => queue.listPaces({}), []).data?.paces ?? [];
  const [chosen, setChosen] = useState<Pace | "none" | "own">(required ? "own" : "none");
  const choose = (choice: typeof chosen) => {
    setChosen(choice);
    onChange(choice === "own" ? usualClock : (presets.find(({ pace }) => pace === choice)?.timeControl ?? {}));
  };
  return (
    <>
      <Choice<typeof chosen>
        label={words.clock}
        hint={chosen === "none" ? undefined : words.clockHint}
        value={chosen}
        onChange={choose}
        options={[
          ...(required ? [] : [{ value: "none" as const, label: words.noClock }]),
          ...presets.map(paceOption),
          { value: "own", label: words.ownClock },
        ]}
      />
      {chosen === "own" && <OwnClock value={value} onChange={onChange} />}
    </>
  );
}
