import { useState } from "preact/hooks";
import type { NewCode } from "../accounts/newPassword";
import { RecoveryCodeDialog } from "../accounts/passwords";
import { SetPassword } from "../accounts/settings";
import { SignIn, SignUp } from "../accounts/SignIn";
import { useAction } from "../api/hooks";
import { me, setMe } from "../api/session";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { address, navigate } from "../router";
import { Field, Form } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { operator } from "./client";
import { t } from "./texts";

function NextStep({ code, onSignedIn }: { code: string; onSignedIn: (recoveryCode?: NewCode) => void }) {
  const words = t().operator.claim;
  const claim = useAction(async () => {
    setMe((await operator.claimOperator({ code })).account);
    navigate("/operator", { replace: true });
  });
  if (me.value?.kind === AccountKind.MEMBER) {
    return (
      <Panel>
        <Form action={claim} submit={words.confirm(me.value.name)}>
          <p>{words.text}</p>
        </Form>
      </Panel>
    );
  }
  return (
    <>
      {me.value ? (
        <>
          <p class="note">{words.needsPassword}</p>
          <SetPassword guest onDone={onSignedIn} />
        </>
      ) : (
        <SignUp invitation={code} onDone={onSignedIn} />
      )}
      <SignIn title={t().account.signIn} onDone={onSignedIn} />
    </>
  );
}

/** For a phone that cannot open the link itself. */
function TypedCode() {
  const words = t().operator.claim;
  const [typed, setTyped] = useState("");
  const code = typed.slice(typed.indexOf("#") + 1).replace(/[^\w-]/g, "");
  const next = useAction(() => Promise.resolve(`/claim#${code}`).then(navigate));
  return (
    <Panel>
      <Form action={next} submit={words.next}>
        <Field label={words.code} hint={words.codeHint} required value={typed} onChange={setTyped} />
      </Form>
    </Panel>
  );
}

/** Where the link from the server's first start leads. */
export function ClaimPage() {
  const words = t().operator.claim;
  const code = address.value.hash.slice(1);
  const [recoveryCode, setRecoveryCode] = useState<NewCode>();
  return (
    <Page title={words.title} lead={words.lead} narrow>
      {code ? <NextStep code={code} onSignedIn={setRecoveryCode} /> : <TypedCode />}
      {recoveryCode && <RecoveryCodeDialog {...recoveryCode} onClose={() => setRecoveryCode(undefined)} />}
    </Page>
  );
}
