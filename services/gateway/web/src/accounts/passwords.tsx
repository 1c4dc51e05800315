import { download } from "../download";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/forms";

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
export function RecoveryCodeDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const words = t().account;
  return (
    <Dialog title={words.saveCode} onClose={onClose}>
      <div class="stack">
        <p>{words.saveCodeText}</p>
        <CopyField label={words.recoveryCode} value={code} />
        <div class="row">
          <Button kind="primary" onClick={onClose}>
            {words.codeSaved}
          </Button>
          <Button onClick={() => download("otys-recovery-code.txt", `${code}\n`, "text/plain")}>
            {t().common.download}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
