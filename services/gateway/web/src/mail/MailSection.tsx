import { useEffect, useState } from "preact/hooks";
import { PasswordField } from "../accounts/passwords";
import { useAction, useRefresh, type Loading } from "../api/hooks";
import { me } from "../api/session";
import type { MailSettings } from "../gen/otys/notify/v1/mail_service_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { language } from "../i18n";
import { t } from "./texts";
import { tellPlace } from "../notices/place";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Form, Select, Switch } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { AddressField } from "./AddressField";
import "./mail.css";
import { mail, useMailSettings } from "./settings";

interface Props {
  settings: MailSettings;
  onChange: () => void;
}

const hours = Array.from({ length: 24 }, (_, value) => ({ value, label: `${String(value).padStart(2, "0")}:00` }));

function isMember(): boolean {
  return me.value?.kind === AccountKind.MEMBER;
}

function AddressForm({ first, onDone, onCancel }: { first: string; onDone: () => void; onCancel?: () => void }) {
  const [address, setAddress] = useState(first);
  const [password, setPassword] = useState("");
  const save = useAction(async () => {
    await tellPlace(); // Reminders and digests follow the language and the time zone.
    await mail.setAddress({ address, password, language: language.value });
    onDone();
  });
  const cancel = onCancel && <Button onClick={onCancel}>{t().common.cancel}</Button>;
  return (
    <Form action={save} submit={t().mail.useAddress} kind="plain" beside={cancel}>
      <AddressField value={address} onChange={setAddress} />
      {isMember() && <PasswordField label={t().account.password} value={password} onChange={setPassword} />}
    </Form>
  );
}

function RemoveButton({ onChange }: Pick<Props, "onChange">) {
  const [password, setPassword] = useState("");
  const remove = () => mail.removeAddress({ password }).then(onChange);
  return (
    <ConfirmButton label={t().mail.remove} warning={t().mail.removeText} act={remove}>
      {isMember() && <PasswordField label={t().account.password} value={password} onChange={setPassword} />}
    </ConfirmButton>
  );
}

function Options({ settings, onChange }: Props) {
  const words = t().mail;
  const [shown, setShown] = useState(settings);
  const [error, setError] = useState<unknown>();
  useEffect(() => setShown(settings), [settings]);
  // Each change names only its own field, so that quick ones need not wait for each other.
  const change = (to: Partial<Pick<MailSettings, "subscribed" | "digest" | "digestHour">>) => {
    setShown({ ...shown, ...to });
    setError(undefined);
    mail.updateMailSettings(to).then(onChange, (failure: unknown) => {
      setShown(settings);
      setError(failure);
    });
  };
  return (
    <>
      <Switch
        label={words.subscribed}
        hint={words.subscribedHint}
        value={shown.subscribed}
        onChange={(subscribed) => change({ subscribed })}
      />
      {shown.subscribed && (
        <Switch
          label={words.digest}
          hint={words.digestHint}
          value={shown.digest}
          onChange={(digest) => change({ digest })}
        />
      )}
      {shown.subscribed && shown.digest && (
        <Select
          label={words.digestHour}
          options={hours}
          value={shown.digestHour}
          onChange={(digestHour) => change({ digestHour })}
        />
      )}
      <ErrorNote error={error} />
    </>
  );
}

/** Looks now and then whether the link was used, which often happens on another device. */
function Pending({ settings, from }: { settings: MailSettings; from: Loading<unknown> }) {
  useRefresh(from);
  const { pendingAddress, pendingRefused } = settings;
  return (
    <p class={pendingRefused ? "note bad" : "note"} role="status">
      {pendingRefused ? t().mail.refused(pendingAddress) : t().mail.pending(pendingAddress)}
    </p>
  );
}

/** The visitor's e-mail address, and what is sent to it. It shows nothing where the server sends no e-mail. */
export function MailSection() {
  const words = t().mail;
  const loaded = useMailSettings();
  const [editing, setEditing] = useState(false);
  const settings = loaded.data?.settings;
  if (!settings) return null;
  const { address, pendingAddress } = settings;
  const known = pendingAddress || address;
  const onDone = () => {
    setEditing(false);
    loaded.reload();
  };
  return (
    <Panel title={words.title}>
      <div class="stack mail">
        {address ? <p>{words.sentTo(address)}</p> : <p class="soft">{words.lead}</p>}
        {settings.refused && <p class="note bad">{words.refused(address)}</p>}
        {address && !settings.refused && !settings.resetsPassword && <p class="note warn">{words.cannotReset}</p>}
        {pendingAddress && <Pending settings={settings} from={loaded} />}
        {editing || !known ? (
          <AddressForm first={known} onDone={onDone} onCancel={known ? () => setEditing(false) : undefined} />
        ) : (
          <div class="row">
            <Button size="small" onClick={() => setEditing(true)}>
              {words.change}
            </Button>
            <RemoveButton onChange={loaded.reload} />
          </div>
        )}
        {address && !settings.refused && <Options settings={settings} onChange={loaded.reload} />}
      </div>
    </Panel>
  );
}
