import { create } from "@bufbuild/protobuf";
import { capitalised } from "../../game/words/tiles";
import { AmountsSchema, type Store } from "../../gen/otys/rules/v1/edition_pb";
import { Select } from "../../ui/forms";
import { AmountSteppers, gainNames, mostAmount, Stepper } from "./Stepper";
import { t } from "../texts";

const mostSpaces = 8;

/** Cuts a list short, or makes it longer by repeating its last entry. */
function resized<T>(list: T[], length: number, first: T): T[] {
  return Array.from({ length }, (_, index) => list[index] ?? list.at(-1) ?? first);
}

interface TrackProps {
  value: number[];
  most: number;
  /** Names a space by its number. */
  label: (space: number) => string;
  fixedLength?: boolean;
  onChange: (track: number[]) => void;
}

export function TrackForm({ value, most, label, fixedLength, onChange }: TrackProps) {
  return (
    <>
      {!fixedLength && (
        <Stepper
          label={t().editions.forms.spaces}
          value={value.length}
          least={1}
          most={mostSpaces}
          onChange={(length) => onChange(resized(value, length, 1))}
        />
      )}
      {value.map((number, index) => (
        <Stepper
          key={index}
          label={label(index + 1)}
          value={number}
          least={1}
          most={most}
          onChange={(changed) => onChange(value.with(index, changed))}
        />
      ))}
    </>
  );
}

export function StoreForm({ value, onChange }: { value: Store; onChange: (store: Store) => void }) {
  const words = t().editions.forms;
  const nothing = create(AmountsSchema);
  const resize = (length: number) =>
    onChange({
      ...value,
      start: Math.min(value.start, length),
      sell: resized(value.sell, length, nothing),
      buy: resized(value.buy, length, 1),
    });
  return (
    <>
      <Stepper label={words.rowSpaces} value={value.sell.length} least={1} most={mostSpaces} onChange={resize} />
      <Stepper
        label={words.stock}
        value={value.start}
        least={0}
        most={value.sell.length}
        onChange={(start) => onChange({ ...value, start })}
      />
      {value.sell.map((gain, index) => (
        <div key={index} class="inset stack">
          <AmountSteppers
            label={words.selling(index + 1)}
            names={gainNames}
            value={gain}
            onChange={(changed) => onChange({ ...value, sell: value.sell.with(index, changed ?? nothing) })}
          />
          <Stepper
            label={words.buying(index + 1)}
            value={value.buy[index] ?? 0}
            least={0}
            most={mostAmount}
            onChange={(price) => onChange({ ...value, buy: value.buy.with(index, price) })}
          />
        </div>
      ))}
    </>
  );
}

/** Each place in the order offers the tie-breaks that no earlier place has. */
export function TieBreaksForm({ value, onChange }: { value: string[]; onChange: (order: string[]) => void }) {
  const words = t().editions.forms;
  const all = Object.entries(t().rules.tieBreaks).map(([name, text]) => ({ value: name, label: capitalised(text) }));
  const choose = (index: number, name: string) =>
    onChange([...value.slice(0, index), ...(name ? new Set([name, ...value.slice(index + 1)]) : [])]);
  return (
    <>
      {[...value, ""].slice(0, all.length).map((name, index) => (
        <Select
          key={index}
          label={index === 0 ? words.firstTieBreak : words.nextTieBreak}
          value={name}
          onChange={(chosen) => choose(index, chosen)}
          options={[
            ...all.filter((option) => !value.slice(0, index).includes(option.value)),
            { value: "", label: words.sharePlace },
          ]}
        />
      ))}
    </>
  );
}
