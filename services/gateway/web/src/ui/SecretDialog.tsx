import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  text: string;
  onClose: () => void;
  /** The fields to copy. */
  children: ComponentChildren;
}

/** Shows a secret that cannot be asked for again. */
export function SecretDialog({ title, text, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{text}</p>
        {children}
        <Button kind="primary" onClick={onClose}>
          {t().common.done}
        </Button>
      </div>
    </Dialog>
  );
}
