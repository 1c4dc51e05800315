import { useState } from "preact/hooks";
import { accounts } from "../api/clients";
import { useAction } from "../api/hooks";
import { checkSession, invitationRequired, setMe } from "../api/session";
import { t } from "../i18n";
import { ForgotLink } from "../mail/ForgotPage";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/forms";
import { Panel } from "../ui/Page";
import { invitationCodeIn, invitationFromLink } from "./invitation";
import { confirmLeavingGuest } from "./LeaveGuestDialog";
import { recover, replyLost, setPassword as savePassword, unanswered, type NewCode } from "./newPassword";
import { NewPasswordField, PasswordField } from "./passwords";

interface Props {
  /** Called once the visitor is signed in, with their new recovery code if they got one. */
  onDone: (recoveryCode?: NewCode) => void;
}

function NameField(props: { value: string; onChange: (name: string) => void }) {
  return <Field label={t().account.name} autocomplete="username" required {...props} />;
}

export function SignIn({ title, onDone }: Props & { title: string }) {
  const words = t().account;
  const [recovering, setRecovering] = useState(false);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [recoveryCode, setRecoveryCode] = useState("");
  const signIn = useAction(async () => {
    await confirmLeavingGuest();
    const { account } = await accounts.signIn({ name: name.trim(), password });
    // After a recovery that got no answer, signing in with its password leads to the offer of a new code.
    const codeLost = unanswered.value?.passwords[0] === password;
    if (!codeLost) unanswered.value = undefined;
    setMe(account);
    if (!codeLost) onDone();
  });
  const getBackIn = useAction(async () => {
    await confirmLeavingGuest();
    onDone(await recover(name.trim(), { recoveryCode: recoveryCode.trim() }, password));
  });
  const otherWay = (
    <Button kind="quiet" onClick={() => setRecovering(!recovering)}>
      {recovering ? t().common.cancel : words.forgot}
    </Button>
  );
  return (
    <Panel title={title}>
      <Form
        action={recovering ? getBackIn : signIn}
        submit={recovering ? words.recover : words.signIn}
        beside={otherWay}
      >
        <NameField value={name} onChange={setName} />
        {recovering ? (
          <>
            <Field
              label={words.recoveryCode}
              hint={words.recoveryHint}
              value={recoveryCode}
              onChange={setRecoveryCode}
              required
            />
            <ForgotLink />
            <NewPasswordField label={words.newPassword} value={password} onChange={setPassword} />
          </>
        ) : (
          <PasswordField label={words.password} value={password} onChange={setPassword} />
        )}
      </Form>
    </Panel>
  );
}

export function SignUp({ onDone, invitation }: Props & { invitation?: string }) {
  const words = t().account;
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [invitationCode, setInvitationCode] = useState(invitation ?? invitationFromLink);
  const [madeAs, setMadeAs] = useState("");
  const signUp = useAction(async () => {
    // An account starts as a guest. If its password was refused, the next try goes on with that guest.
    try {
      if (!madeAs) await accounts.createGuest({ name: name.trim(), invitationCode: invitationCodeIn(invitationCode) });
      else if (madeAs !== name) await accounts.rename({ name: name.trim() });
    } catch (error) {
      if (replyLost(error)) checkSession();
      throw error;
    }
    setMadeAs(name);
    onDone(await savePassword(password));
  });
  return (
    <Panel title={words.newHere}>
      <Form action={signUp} submit={words.signUp} kind="plain">
        <NameField value={name} onChange={setName} />
        <NewPasswordField label={words.password} value={password} onChange={setPassword} />
        {invitationRequired.value && !invitation && (
          <Field
            label={words.invitationCode}
            hint={words.invitationHint}
            value={invitationCode}
            onChange={setInvitationCode}
            required
          />
        )}
      </Form>
    </Panel>
  );
}
