import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { awaitedInvitation, createGuest } from "../api/session";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { accountLink } from "./accountLink";
import { invitationCodeIn, invitationFromLink } from "./invitation";

function Ask({ name: typedName, answer }: NonNullable<typeof awaitedInvitation.value>) {
  const words = t().account;
  const [code, setCode] = useState(invitationFromLink);
  const [name, setName] = useState(typedName);
  const enter = useAction(async () => answer(await createGuest(name, invitationCodeIn(code))));
  const signIn = (
    <a href={accountLink()} onClick={() => answer()}>
      {words.haveAccount}
    </a>
  );
  return (
    <Dialog title={words.byInvitation} onClose={() => answer()}>
      <Form action={enter} submit={t().common.continue} beside={signIn}>
        <Field label={words.invitationCode} hint={words.invitationHint} value={code} onChange={setCode} required />
        <Field label={words.yourName} placeholder={t().common.optional} value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}

/** Steps in when a visitor needs an account on a server that is by invitation. */
export function InvitationDialog() {
  return awaitedInvitation.value ? <Ask {...awaitedInvitation.value} /> : null;
}
