import { useEffect, useState } from "preact/hooks";
import { accounts } from "../api/clients";
import { refusalOf } from "../api/errors";
import { useAction } from "../api/hooks";
import { endSession, setMe } from "../api/session";
import { download } from "../download";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { passwordSetUnanswered, setPassword as savePassword, unanswered, type NewCode } from "./newPassword";
import { NewPasswordField, PasswordField } from "./passwords";
import { PrivateLink } from "./PrivateLink";

export function Rename({ current }: { current: string }) {
  const words = t().account;
  const [name, setName] = useState(current);
  const [renamed, setRenamed] = useState(false);
  useEffect(() => setName(current), [current]);
  const rename = useAction(async () => {
    setMe((await accounts.rename({ name: name.trim() })).account);
    setRenamed(true);
  });
  const saved = <span role="status">{renamed && name.trim() === current && t().common.saved}</span>;
  return (
    <Panel title={words.name}>
      <Form action={rename} submit={words.rename} kind="plain" beside={saved}>
        <Field label={words.yourName} hint={words.nameHint} value={name} onChange={setName} required />
      </Form>
    </Panel>
  );
}

export function SetPassword({ guest, onDone }: { guest: boolean; onDone: (recoveryCode: NewCode) => void }) {
  const words = t().account;
  const [currentPassword, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const alreadySet = passwordSetUnanswered();
  const save = useAction(async () => {
    onDone(await (alreadySet ? savePassword(alreadySet, alreadySet) : savePassword(password, currentPassword)));
    setCurrent("");
    setPassword("");
  });
  if (alreadySet) {
    // The failure that led here is explained by the note.
    const action = { ...save, error: refusalOf(save.error) && save.error };
    return (
      <Panel title={words.password}>
        <p class="note warn" role="status">
          {words.codeLost}
        </p>
        <Form action={action} submit={words.newCode} />
      </Panel>
    );
  }
  return (
    <Panel title={guest ? words.keep : words.password}>
      <p class="soft">{guest ? words.keepText : words.changePasswordText}</p>
      {unanswered.value && <p class="note warn">{words.passwordUnanswered}</p>}
      <Form action={save} submit={guest ? words.setPassword : words.changePassword} kind={guest ? "primary" : "plain"}>
        {!guest && <PasswordField label={words.currentPassword} value={currentPassword} onChange={setCurrent} />}
        <NewPasswordField label={words.newPassword} value={password} onChange={setPassword} />
      </Form>
    </Panel>
  );
}

export function OtherDevice() {
  const words = t().account;
  return (
    <Panel title={words.otherDevice}>
      <p class="soft">{words.otherDeviceText}</p>
      <PrivateLink />
    </Panel>
  );
}

async function leave(call: () => Promise<unknown>): Promise<void> {
  await endSession(call);
  navigate("/");
}

export function SignOut({ guest }: { guest: boolean }) {
  const words = t().account;
  const signOut = (everywhere: boolean) => leave(() => accounts.signOut({ everywhere }));
  const here = useAction(() => signOut(false));
  return (
    <Panel title={words.signOut}>
      <div class="row">
        {guest ? (
          <ConfirmButton label={words.signOut} warning={words.guestSignOut} act={() => signOut(false)}>
            <PrivateLink />
          </ConfirmButton>
        ) : (
          <Button size="small" busy={here.busy} onClick={here.run}>
            {words.signOut}
          </Button>
        )}
        <ConfirmButton
          label={words.signOutEverywhere}
          warning={guest ? words.guestSignOutEverywhere : words.signOutEverywhereText}
          act={() => signOut(true)}
        />
      </div>
      <ErrorNote error={here.error} />
    </Panel>
  );
}

export function OwnData({ guest }: { guest: boolean }) {
  const words = t().account;
  const [password, setPassword] = useState("");
  const save = useAction(async () => download("otys-account.json", (await accounts.exportAccount({})).data));
  return (
    <Panel title={words.data}>
      <div class="row">
        <Button size="small" busy={save.busy} onClick={save.run}>
          {words.export}
        </Button>
        <ConfirmButton
          label={words.delete}
          warning={words.deleteText}
          act={() => leave(() => accounts.deleteAccount({ password }))}
        >
          {!guest && <PasswordField label={words.password} value={password} onChange={setPassword} />}
        </ConfirmButton>
      </div>
      <ErrorNote error={save.error} />
    </Panel>
  );
}
