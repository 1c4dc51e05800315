import { useState } from "preact/hooks";
import { me } from "../api/session";
import { PeacePanel } from "../friends/PeacePanel";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { t } from "../i18n";
import { MailSection } from "../mail/MailSection";
import { navigate, queryValue } from "../router";
import { HolidayPanel } from "../slow/HolidayPanel";
import { Page } from "../ui/Page";
import { Avatar } from "../ui/players";
import { ChangeAvatar } from "./AvatarPicker";
import type { NewCode } from "./newPassword";
import { RecoveryCodeDialog } from "./passwords";
import { OtherDevice, OwnData, Rename, SetPassword, SignOut } from "./settings";
import { SignIn, SignUp } from "./SignIn";

type Done = (recoveryCode?: NewCode) => void;

/** Goes on to the page that the visitor came from, if the address names one on this site. */
function goOn(): void {
  const path = queryValue("then");
  if (/^\/(?![/\\])\S*$/.test(path)) navigate(path, { replace: true });
}

function Settings({ account, onDone }: { account: Account; onDone: Done }) {
  const words = t().account;
  const guest = account.kind === AccountKind.GUEST;
  const links = (
    <>
      <a class="button" href={`/player/${account.id}`}>
        {words.profile}
      </a>
      <a class="button" href="/notices/settings">
        {t().notices.settings}
      </a>
    </>
  );
  return (
    <Page
      title={account.name}
      lead={guest ? words.guestLead : words.title}
      art={<Avatar id={account.id} large />}
      actions={links}
    >
      <div class="columns">
        <div class="stack">
          <Rename current={account.name} />
          <ChangeAvatar accountId={account.id} />
          <SetPassword guest={guest} onDone={onDone} />
          {guest && <SignIn title={words.otherAccount} onDone={onDone} />}
        </div>
        <div class="stack">
          <HolidayPanel />
          <PeacePanel />
          <MailSection />
          <OtherDevice />
          <SignOut guest={guest} />
          <OwnData guest={guest} />
        </div>
      </div>
    </Page>
  );
}

export function AccountPage() {
  const words = t().account;
  const [recoveryCode, setRecoveryCode] = useState<NewCode>();
  const onDone: Done = (code) => {
    setRecoveryCode(code);
    if (!code) goOn();
  };
  return (
    <>
      {me.value ? (
        <Settings key={me.value.id} account={me.value} onDone={onDone} />
      ) : (
        <Page title={words.title} lead={words.lead}>
          <div class="columns">
            <SignIn title={words.signIn} onDone={onDone} />
            <SignUp onDone={onDone} />
          </div>
        </Page>
      )}
      {recoveryCode && <RecoveryCodeDialog {...recoveryCode} onClose={() => onDone()} />}
    </>
  );
}
