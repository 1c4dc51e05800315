import { useState } from "preact/hooks";
import { Role } from "../gen/otys/lobby/v1/account_pb";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/forms";
import { isOperator, operator } from "./client";
import { LoggedAction } from "./controls";
import { byId, type AccountProps } from "./Sanctions";
import { t } from "./texts";

export function Organiser({ account, onDone }: AccountProps) {
  const words = t().operator.accounts;
  const organiser = !account.organiser;
  return (
    <LoggedAction
      label={organiser ? words.appoint : words.dismiss}
      text={organiser ? words.appointText : words.dismissText}
      act={(reason) => operator.setOrganiser({ ...byId(account.id), organiser, reason }).then(onDone)}
    />
  );
}

export function ChangeRole({ account, onDone }: AccountProps) {
  const { accounts: words, roles } = t().operator;
  const [role, setRole] = useState<Role>(account.role || Role.MODERATOR);
  const options = [
    { value: Role.UNSPECIFIED, label: roles.player },
    { value: Role.MODERATOR, label: roles.moderator },
    { value: Role.OPERATOR, label: roles.operator },
  ];
  return (
    <LoggedAction
      label={words.role}
      text={words.roleText}
      act={(reason) => operator.setRole({ ...byId(account.id), role, reason }).then(onDone)}
    >
      <Choice label={words.roleLabel} options={options} value={role} onChange={setRole} />
    </LoggedAction>
  );
}

export function ResetPassword({ account, onDone }: AccountProps) {
  const words = t().operator.accounts;
  const [code, setCode] = useState("");
  const reset = async (reason: string) => {
    setCode((await operator.resetPassword({ ...byId(account.id), reason })).recoveryCode);
    onDone();
  };
  return (
    <>
      <LoggedAction label={words.reset} text={words.resetText} act={reset}>
        {!isOperator() && <p class="note warn">{words.resetSeals}</p>}
      </LoggedAction>
      {code && (
        <Dialog title={t().account.recoveryCode} onClose={() => setCode("")}>
          <div class="stack">
            <p>{words.codeText(account.name, t().account.forgot)}</p>
            <CopyField label={t().account.recoveryCode} value={code} />
          </div>
        </Dialog>
      )}
    </>
  );
}
