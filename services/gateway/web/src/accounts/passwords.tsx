import { download } from "../download";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/forms";
import type { NewCode } from "./newPassword";

const shortestPassword = 8;

interface PasswordProps {
  label: string;
  value: string;
  onChange: (password: string) => void;
}

export function PasswordField(props: PasswordProps) {
  return <Field type="password" autocomplete="current-password" required {...props} />;
}

export function NewPasswordField(props: PasswordProps) {
  const hint = t().account.passwordHint(shortestPassword);
  return (
    <Field type="password" autocomplete="new-password" hint={hint} minLength={shortestPassword} required {...props} />
  );
}

/** Shows a new recovery code, which the server cannot show again. */
export function RecoveryCodeDialog({ code, name, afterLostReply, onClose }: NewCode & { onClose: () => void }) {
  const words = t().account;
  const file = `Otys: ${location.origin}\n${words.name}: ${name}\n${words.recoveryCode}: ${code}\n`;
  return (
    <Dialog title={words.saveCode} onClose={onClose}>
      <div class="stack">
        {afterLostReply && <p class="note">{words.earlierTryWorked}</p>}
        <p>{words.saveCodeText}</p>
        <p>
          {words.name}:{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>
        </p>
        <CopyField label={words.recoveryCode} value={code} />
        <div class="row">
          <Button kind="primary" onClick={onClose}>
            {words.codeSaved}
          </Button>
          <Button onClick={() => download("otys-recovery-code.txt", file, "text/plain")}>{t().common.download}</Button>
        </div>
      </div>
    </Dialog>
  );
}
