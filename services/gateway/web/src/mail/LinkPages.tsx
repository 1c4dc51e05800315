// Where the links in e-mails lead. Each waits for a click, since mail scanners open links too.
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { confirmLeavingGuest } from "../accounts/LeaveGuestDialog";
import { recover, unanswered, type NewCode } from "../accounts/newPassword";
import { NewPasswordField, RecoveryCodeDialog } from "../accounts/passwords";
import { isBusy, isUnreachable } from "../api/errors";
import { useAction, useLoad } from "../api/hooks";
import type { GetMailLinkResponse } from "../gen/otys/notify/v1/mail_service_pb";
import { t } from "./texts";
import { address, navigate } from "../router";
import { Form } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { ErrorNote, Spinner } from "../ui/Status";
import "./mail.css";
import { mail } from "./settings";

interface LinkProps {
  title: string;
  code: string;
  /** Where to get a new link, if this one no longer works. */
  otherwise: { href: string; label: string };
  children: (link: GetMailLinkResponse) => ComponentChild;
}

const settingsPath = "/notices/settings";

function LinkPage({ title, code, otherwise, children }: LinkProps) {
  const { data, error, reload } = useLoad(() => mail.getMailLink({ code }), [code]);
  return (
    <Page title={title} narrow>
      <Panel>
        <div class="stack mail" key={code}>
          {data ? (
            children(data)
          ) : error ? (
            <>
              <ErrorNote error={error} onRetry={isUnreachable(error) || isBusy(error) ? reload : undefined} />
              <a href={otherwise.href}>{otherwise.label}</a>
            </>
          ) : (
            <Spinner />
          )}
        </div>
      </Panel>
    </Page>
  );
}

function OneClick(props: { question: string; submit: string; done: string; act: () => Promise<unknown> }) {
  const [done, setDone] = useState(false);
  const action = useAction(() => props.act().then(() => setDone(true)));
  return (
    <>
      <p role="status">{done ? props.done : props.question}</p>
      {done ? <a href={settingsPath}>{t().mail.toSettings}</a> : <Form action={action} submit={props.submit} />}
    </>
  );
}

export function ConfirmAddressPage() {
  const words = t().mail;
  const code = address.value.hash.slice(1);
  return (
    <LinkPage title={words.confirmTitle} code={code} otherwise={{ href: settingsPath, label: words.toSettings }}>
      {(link) => (
        <OneClick
          question={words.confirmText(link.name, link.address)}
          submit={words.confirm}
          done={words.confirmed(link.address)}
          act={() => mail.confirmAddress({ code })}
        />
      )}
    </LinkPage>
  );
}

export function UnsubscribePage({ code }: { code: string }) {
  const words = t().mail;
  return (
    <LinkPage title={words.unsubscribe} code={code} otherwise={{ href: settingsPath, label: words.toSettings }}>
      {(link) => (
        <OneClick
          question={words.unsubscribeText(link.name, link.address)}
          submit={words.unsubscribe}
          done={words.unsubscribed}
          act={() => mail.unsubscribe({ code })}
        />
      )}
    </LinkPage>
  );
}

function ResetForm({ name, code, onDone }: { name: string; code: string; onDone: (code: NewCode) => void }) {
  const words = t().account;
  const [password, setPassword] = useState("");
  const reset = useAction(async () => {
    await confirmLeavingGuest();
    onDone(await recover(name, { resetCode: code }, password));
  });
  return (
    <Form action={reset} submit={words.recover}>
      <p>{t().mail.resetText(name)}</p>
      {unanswered.value && <p class="note warn">{words.passwordUnanswered}</p>}
      {/* This tells a password manager whose password it is. */}
      <input hidden readOnly autocomplete="username" value={name} />
      <NewPasswordField label={words.newPassword} value={password} onChange={setPassword} />
    </Form>
  );
}

export function ResetPasswordPage() {
  const words = t().mail;
  const code = address.value.hash.slice(1);
  const [recoveryCode, setRecoveryCode] = useState<NewCode>();
  return (
    <>
      <LinkPage title={t().account.newPassword} code={code} otherwise={{ href: "/forgot", label: words.newLink }}>
        {({ name }) => <ResetForm name={name} code={code} onDone={setRecoveryCode} />}
      </LinkPage>
      {recoveryCode && <RecoveryCodeDialog {...recoveryCode} onClose={() => navigate("/", { replace: true })} />}
    </>
  );
}
