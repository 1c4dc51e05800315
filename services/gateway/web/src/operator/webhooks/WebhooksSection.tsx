import { useState } from "preact/hooks";
import { refusalOf } from "../../api/errors";
import { useAction, useLoad, useRefresh } from "../../api/hooks";
import { WebhookForm, WebhookState } from "../../gen/otys/lobby/v1/operator_webhooks_pb";
import { language } from "../../i18n";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/forms";
import { Panel } from "../../ui/Page";
import { SecretDialog } from "../../ui/SecretDialog";
import { Loaded } from "../../ui/Status";
import { operator } from "../client";
import { SectionCard, type CardProps } from "../SectionCard";
import { afterOf, SettingsFields, StartFields, type Settings, type Start } from "./fields";
import { t } from "./texts";
import { WebhookPanel } from "./WebhookPanel";

function useWebhooks() {
  const listed = useLoad(() => operator.listWebhooks({}), []);
  useRefresh(listed);
  return listed;
}

/** It counts those that the server has stopped. A server without notify has no webhooks, and shows no card. */
export function WebhooksCard({ section }: CardProps) {
  const { data, error } = useWebhooks();
  if (!data && (!error || refusalOf(error)?.reason === "NOTICES_OFF")) return null;
  const stopped = data?.webhooks.filter(({ state }) => state === WebhookState.STOPPED).length;
  return <SectionCard section={section} badge={stopped ? t().webhooks.stoppedCount(stopped) : undefined} />;
}

function AddForm({ onAdded, onTried }: { onAdded: (secret: string) => void; onTried: () => void }) {
  const words = t().webhooks;
  const [name, setName] = useState("");
  const [url, setUrl] = useState("");
  const [start, setStart] = useState<Start>({ from: "now", number: "0" });
  const [settings, setSettings] = useState<Settings>({
    form: WebhookForm.UNSPECIFIED,
    language: language.value,
    records: false,
    ratedOnly: false,
    tournamentsOnly: false,
    minPeople: 0,
  });
  const action = useAction(async () => {
    // A phone's keyboard starts the name with a capital.
    const request = { name: name.trim().toLowerCase(), url, settings, after: afterOf(start), siteUrl: location.origin };
    // If the reply is lost, the list shows whether it was added.
    onAdded((await operator.addWebhook(request).finally(onTried)).secret);
  });
  return (
    <Form action={action} submit={words.add}>
      <Field label={words.name} hint={words.nameHint} required maxLength={32} value={name} onChange={setName} />
      <Field label={words.address} hint={words.addressHint} required value={url} onChange={setUrl} />
      <SettingsFields value={settings} onChange={setSettings} />
      <StartFields value={start} onChange={setStart} />
    </Form>
  );
}

export function WebhooksSection() {
  const words = t().webhooks;
  const listed = useWebhooks();
  const [secret, setSecret] = useState("");
  const [added, setAdded] = useState(0);
  const onAdded = (made: string) => {
    setSecret(made);
    setAdded((count) => count + 1);
  };
  return (
    <>
      <Loaded from={listed}>
        {({ webhooks }) => (
          <>
            {webhooks.map((hook) => (
              <WebhookPanel key={hook.name} hook={hook} onChange={listed.reload} onSecret={setSecret} />
            ))}
            <Panel title={words.add}>
              <p class="soft">{words.how}</p>
              <AddForm key={added} onAdded={onAdded} onTried={listed.reload} />
            </Panel>
          </>
        )}
      </Loaded>
      {secret && (
        <SecretDialog title={words.newSecret} text={words.secretOnce} onClose={() => setSecret("")}>
          <CopyField label={words.secret} value={secret} />
        </SecretDialog>
      )}
    </>
  );
}
