import { useState } from "preact/hooks";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import type { AccountFile } from "../gen/otys/lobby/v1/operator_accounts_pb";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Switch } from "../ui/forms";
import { operator } from "./client";
import { HoursChoice, hoursInDay, LoggedAction, maxReason } from "./controls";
import { t } from "./texts";

export interface AccountProps {
  account: Account;
  onDone: () => void;
}

/** Names an account in a request, so that no account whose name looks like the id can be meant. */
export const byId = (id: string) => ({ account: `id:${id}` });

function Warn({ account, onDone }: AccountProps) {
  const words = t().operator.accounts;
  const [warning, setWarning] = useState("");
  const warn = async () => {
    await operator.warnAccount({ ...byId(account.id), reason: warning });
    setWarning("");
    onDone();
  };
  return (
    <ConfirmButton label={words.warn} warning={words.warnText} act={warn}>
      <Field label={words.warning} required maxLength={maxReason} value={warning} onChange={setWarning} />
    </ConfirmButton>
  );
}

function Mute({ account, onDone, muted }: AccountProps & { muted: boolean }) {
  const words = t().operator.accounts;
  const [hours, setHours] = useState(hoursInDay);
  const act = (reason: string) => operator.setMuted({ ...byId(account.id), muted: !muted, hours, reason }).then(onDone);
  if (muted) return <LoggedAction key="lift" label={words.unmute} text={words.unmuteText} act={act} />;
  return (
    <LoggedAction label={words.mute} text={words.muteText} act={act}>
      <HoursChoice hours={[1, hoursInDay, 7 * hoursInDay, 30 * hoursInDay]} value={hours} onChange={setHours} />
    </LoggedAction>
  );
}

function Rename({ account, onDone }: AccountProps) {
  const words = t().operator.accounts;
  const [name, setName] = useState("");
  const act = (reason: string) =>
    operator.renameAccount({ ...byId(account.id), name: name.trim(), reason }).then(onDone);
  return (
    <LoggedAction label={words.rename} text={words.renameText} act={act}>
      <Field label={words.newName} hint={words.newNameHint} value={name} onChange={setName} />
    </LoggedAction>
  );
}

function Unban({ account, onDone }: AccountProps) {
  const words = t().operator.accounts;
  const act = (reason: string) => operator.setBanned({ ...byId(account.id), reason }).then(onDone);
  return <LoggedAction label={words.unban} text={words.unbanText} act={act} />;
}

/** Bans, or replaces the terms of a ban without letting the player in meanwhile. */
function Ban({ account, onDone }: AccountProps) {
  const words = t().operator.accounts;
  const [hours, setHours] = useState(7 * hoursInDay);
  const [hideName, setHideName] = useState(true);
  const act = (reason: string) =>
    operator.setBanned({ ...byId(account.id), banned: true, hours, hideName, reason }).then(onDone);
  const [label, text] = account.banned ? [words.changeBan, words.changeBanText] : [words.ban, words.banText];
  return (
    <LoggedAction label={label} text={text} act={act}>
      <HoursChoice
        hours={[hoursInDay, 7 * hoursInDay, 30 * hoursInDay]}
        endless={words.forGood}
        value={hours}
        onChange={setHours}
      />
      <Switch label={words.hideName} hint={words.hideNameHint} value={hideName} onChange={setHideName} />
    </LoggedAction>
  );
}

/** The buttons that warn, mute, rename and ban, for those who may. */
export function Sanctions({ file, onDone }: { file: AccountFile; onDone: () => void }) {
  if (!file.account || !file.actionable) return null;
  const props = { account: file.account, onDone };
  return (
    <div class="row">
      {!file.account.bot && <Warn {...props} />}
      <Mute {...props} muted={file.muteEndTime !== undefined} />
      <Rename {...props} />
      <Ban {...props} />
      {file.account.banned && <Unban {...props} />}
    </div>
  );
}
