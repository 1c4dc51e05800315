import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { duration } from "../i18n/format";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Choice, Field } from "../ui/forms";
import { t } from "./texts";

export const maxReason = 500;

interface ActionProps {
  label: string;
  /** What it does. */
  text: string;
  act: (reason: string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** An action that asks first, and takes a reason for the log. */
export function LoggedAction({ label, text, act, children }: ActionProps) {
  const [reason, setReason] = useState("");
  return (
    <ConfirmButton label={label} warning={text} act={() => act(reason.trim()).then(() => setReason(""))}>
      {children}
      <Field label={t().operator.reason} maxLength={maxReason} value={reason} onChange={setReason} />
    </ConfirmButton>
  );
}

export const hoursInDay = 24;

interface HoursProps {
  hours: number[];
  /** What to call 0, if it is a choice. */
  endless?: string;
  value: number;
  onChange: (hours: number) => void;
}

export function HoursChoice({ hours, endless, ...control }: HoursProps) {
  const options = hours.map((value) => ({ value, label: duration(value * 3600) }));
  if (endless) options.push({ value: 0, label: endless });
  return <Choice label={t().operator.howLong} options={options} {...control} />;
}
