import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Action } from "../api/hooks";
import { Button } from "./Button";
import { ErrorNote } from "./Status";

interface FormProps {
  action: Action<[]>;
  submit: string;
  kind?: "primary" | "danger" | "plain";
  /** Other buttons or links beside the one that submits. */
  beside?: ComponentChildren;
  /** Whether the form may outgrow the window. Its button then stays in view. */
  long?: boolean;
  /** Why it cannot be submitted, if that is so. */
  barred?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ action, submit, kind = "primary", beside, long, barred, children }: FormProps) {
  const id = useId();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    action.run();
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <div class={long ? "stack form-end" : "stack"}>
        {barred && (
          <p id={id} class="note warn">
            {barred}
          </p>
        )}
        <ErrorNote error={action.error} />
        <div class="row">
          <Button
            type="submit"
            kind={kind === "plain" ? undefined : kind}
            size={long ? "large" : undefined}
            busy={action.busy}
            disabled={Boolean(barred)}
            aria-describedby={barred ? id : undefined}
          >
            {submit}
          </Button>
          {beside}
        </div>
      </div>
    </form>
  );
}

interface Control<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

interface FieldProps extends Control<string> {
  type?: "text" | "email" | "password" | "search" | "number" | "datetime-local";
  autocomplete?: string;
  placeholder?: string;
  required?: boolean;
  minLength?: number;
  maxLength?: number;
  min?: number;
  max?: number;
}

function Hint({ id, text }: { id: string; text?: string }) {
  return text ? <small id={id}>{text}</small> : null;
}

export function Field({ label, hint, onChange, type = "text", autocomplete = "off", ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- Preact types each kind of input apart.
        type={type as "text"}
        autocomplete={autocomplete}
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      <Hint id={`${id}-hint`} text={hint} />
    </div>
  );
}

/** A text of several lines. */
export function TextArea({
  label,
  hint,
  onChange,
  ...input
}: Control<string> & { maxLength?: number; required?: boolean }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={3}
        dir="auto"
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      <Hint id={`${id}-hint`} text={hint} />
    </div>
  );
}

export interface Option<T> {
  value: T;
  label: string;
  detail?: string;
}

const mostInRow = 3;

/** One of a few options, all in view. */
export function Choice<T>({ label, hint, value, onChange, options }: Control<T> & { options: Option<T>[] }) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={hint && `${id}-hint`}>
      <legend>{label}</legend>
      <div class={options.length > mostInRow ? "choice many" : "choice"}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={id} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label} {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
      <Hint id={`${id}-hint`} text={hint} />
    </fieldset>
  );
}

/** One or more of a few options. The last one chosen cannot be switched off. */
export function Choices<T>({ label, value, onChange, options }: Control<T[]> & { options: Option<T>[] }) {
  const toggle = (option: T) => {
    const next = value.includes(option) ? value.filter((other) => other !== option) : [...value, option];
    onChange(next.length > 0 ? next : [...value]);
  };
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="checkbox" checked={value.includes(option.value)} onChange={() => toggle(option.value)} />
            <span>
              <span aria-hidden="true">{value.includes(option.value) && "✓ "}</span>
              {option.label}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many options, in a drop-down list. */
export function Select<T>({ label, value, onChange, options }: Control<T> & { options: Option<T>[] }) {
  const id = useId();
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, hint, value, onChange }: Control<boolean>) {
  const id = useId();
  return (
    <div class="switch">
      <input
        id={id}
        type="checkbox"
        checked={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      <Hint id={`${id}-hint`} text={hint} />
    </div>
  );
}

export const playerCounts: Option<number>[] = [2, 3, 4].map((value) => ({ value, label: String(value) }));
