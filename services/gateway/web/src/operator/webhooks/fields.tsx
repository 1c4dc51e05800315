import { WebhookForm, type WebhookSettings } from "../../gen/otys/lobby/v1/operator_webhooks_pb";
import { languages } from "../../i18n";
import { Field, Select, Switch } from "../../ui/forms";
import { t } from "./texts";

export type Settings = Omit<WebhookSettings, "$typeName" | "$unknown">;

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
}

export function formName(form: WebhookForm): string {
  const words = t().webhooks;
  return {
    [WebhookForm.UNSPECIFIED]: words.byAddress,
    [WebhookForm.DISCORD]: "Discord",
    [WebhookForm.SLACK]: "Slack",
    [WebhookForm.JSON]: words.program,
  }[form];
}

const forms = [WebhookForm.UNSPECIFIED, WebhookForm.DISCORD, WebhookForm.SLACK, WebhookForm.JSON];

export function SettingsFields({ value, onChange }: Props<Settings>) {
  const words = t().webhooks;
  const change = (changes: Partial<Settings>) => onChange({ ...value, ...changes });
  return (
    <>
      <Select
        label={words.form}
        options={forms.map((form) => ({ value: form, label: formName(form) }))}
        value={value.form}
        onChange={(form) => change({ form, records: false })}
      />
      {value.form === WebhookForm.JSON ? (
        <Switch label={words.records} value={value.records} onChange={(records) => change({ records })} />
      ) : (
        <Select
          label={words.language}
          options={Object.entries(languages).map(([code, label]) => ({ value: code, label }))}
          value={value.language}
          onChange={(language) => change({ language })}
        />
      )}
      <Select
        label={words.players}
        options={[0, 1, 2, 3, 4].map((least) => ({ value: least, label: words.people(least) }))}
        value={value.minPeople}
        onChange={(minPeople) => change({ minPeople })}
      />
      <Switch label={words.ratedOnly} value={value.ratedOnly} onChange={(ratedOnly) => change({ ratedOnly })} />
      <Switch
        label={words.tournamentsOnly}
        value={value.tournamentsOnly}
        onChange={(tournamentsOnly) => change({ tournamentsOnly })}
      />
    </>
  );
}

/** Where in the feed to begin. `number` counts only with "number". `refused` is the cursor of a message that can be skipped. */
export interface Start {
  from: "stop" | "skip" | "now" | "number";
  number: string;
  refused?: string;
}

export const afterOf = ({ from, number, refused }: Start) =>
  ({ stop: "", skip: refused, now: "latest", number: number.trim() })[from];

export function StartFields({ value, onChange, resumes }: Props<Start> & { resumes?: boolean }) {
  const words = t().webhooks;
  const options: { value: Start["from"]; label: string }[] = [
    { value: "stop", label: words.whereItStopped },
    ...(value.refused ? [{ value: "skip" as const, label: words.skip(value.refused) }] : []),
    { value: "now", label: words.fromNow },
    { value: "number", label: words.afterNumber },
  ];
  return (
    <>
      <Select
        label={words.start}
        options={options.slice(resumes ? 0 : 1)}
        value={value.from}
        onChange={(from) => onChange({ ...value, from })}
      />
      {value.from === "number" && (
        <Field
          label={words.number}
          hint={words.numberHint}
          required
          value={value.number}
          onChange={(number) => onChange({ ...value, number })}
        />
      )}
    </>
  );
}
