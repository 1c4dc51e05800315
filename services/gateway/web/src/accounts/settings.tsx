import { useState } from "preact/hooks";
import { accounts } from "../api/clients";
import { useAction } from "../api/hooks";
import { setMe } from "../api/session";
import { download } from "../download";
import type { CreateDeviceLinkResponse } from "../gen/otys/lobby/v1/account_service_pb";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { ErrorNote } from "../ui/Status";
import { NewPasswordField, PasswordField } from "./passwords";

export function Rename({ current }: { current: string }) {
  const words = t().account;
  const [name, setName] = useState(current);
  const [renamed, setRenamed] = useState(false);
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

export function SetPassword({ guest, onDone }: { guest: boolean; onDone: (recoveryCode: string) => void }) {
  const words = t().account;
  const [currentPassword, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const save = useAction(async () => {
    const reply = await accounts.setPassword({ password, currentPassword });
    setCurrent("");
    setPassword("");
    setMe(reply.account);
    onDone(reply.recoveryCode);
  });
  return (
    <Panel title={guest ? words.keep : words.password}>
      <p class="soft">{guest ? words.keepText : words.changePasswordText}</p>
      <Form action={save} submit={guest ? words.setPassword : words.changePassword} kind={guest ? "primary" : "plain"}>
        {!guest && <PasswordField label={words.currentPassword} value={currentPassword} onChange={setCurrent} />}
        <NewPasswordField label={words.newPassword} value={password} onChange={setPassword} />
      </Form>
    </Panel>
  );
}

export function DeviceLink() {
  const words = t().account;
  const [link, setLink] = useState<CreateDeviceLinkResponse>();
  const create = useAction(async () => setLink(await accounts.createDeviceLink({})));
  return (
    <Panel title={words.otherDevice}>
      <p class="soft">{words.otherDeviceText}</p>
      {link ? (
        <>
          <ShareLink label={words.privateLink} path={`/link#${link.code}`} />
          <p class="soft">{words.linkExpires(dayAndTime(link.expireTime))}</p>
        </>
      ) : (
        <Form action={create} submit={words.makeLink} kind="plain" />
      )}
    </Panel>
  );
}

function leave(): void {
  setMe(undefined);
  navigate("/");
}

export function SignOut({ guest }: { guest: boolean }) {
  const words = t().account;
  const signOut = (everywhere: boolean) => accounts.signOut({ everywhere }).then(leave);
  const here = useAction(() => signOut(false));
  return (
    <Panel title={words.signOut}>
      <div class="row">
        {guest ? (
          <ConfirmButton label={words.signOut} warning={words.guestSignOut} act={() => signOut(false)} />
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
          act={() => accounts.deleteAccount({ password }).then(leave)}
        >
          {!guest && <PasswordField label={words.password} value={password} onChange={setPassword} />}
        </ConfirmButton>
      </div>
      <ErrorNote error={save.error} />
    </Panel>
  );
}
