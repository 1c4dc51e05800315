import { create } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { Icon } from "../../game/art/Icon";
import type { AmountName } from "../../game/lookup";
import { AmountsSchema, type Amounts } from "../../gen/otys/rules/v1/edition_pb";
import { t } from "../texts";

interface Props {
  label: string;
  /** A picture to show in place of the label. */
  icon?: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** A number with a button on each side. One that came out of range from a file is back within it at the first tap. */
export function Stepper({ label, icon, value, least, most, onChange }: Props) {
  const words = t().editions.forms;
  const step = (by: number) => onChange(Math.min(Math.max(value + by, least), most));
  return (
    <div class="stepper" role="group" aria-label={label} title={icon && label}>
      {!icon && <span class="stepper-label">{label}</span>}
      <button type="button" aria-label={words.less(label)} aria-disabled={value === least} onClick={() => step(-1)}>
        −
      </button>
      <output class={value < least || value > most ? "is-wrong" : undefined}>
        {value}
        {icon && <Icon name={icon} />}
      </output>
      <button type="button" aria-label={words.more(label)} aria-disabled={value === most} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}

export function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

export const gainNames: AmountName[] = ["prestige", "credits", "batteries", "neutralKeys"];
export const costNames: AmountName[] = ["credits", "batteries"];

export const mostAmount = 9;

interface AmountsProps {
  label: string;
  names: AmountName[];
  value: Amounts | undefined;
  least?: number;
  most?: number;
  /** Amounts that are all 0 come as undefined. */
  onChange: (value: Amounts | undefined) => void;
}

export function AmountSteppers({ label, names, value, least = 0, most = mostAmount, onChange }: AmountsProps) {
  const set = (name: AmountName, count: number) => {
    const next = { ...(value ?? create(AmountsSchema)), [name]: count };
    onChange(gainNames.some((each) => next[each] !== 0) ? next : undefined);
  };
  return (
    <Group label={label}>
      <div class="steppers">
        {names.map((name) => (
          <Stepper
            key={name}
            label={t().editions.amounts[name]}
            icon={name}
            value={value?.[name] ?? 0}
            least={least}
            most={most}
            onChange={(count) => set(name, count)}
          />
        ))}
      </div>
    </Group>
  );
}
