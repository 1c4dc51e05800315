import { accounts } from "../api/clients";
import { useAction } from "../api/hooks";
import { warning } from "../api/session";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";

/** A moderator's warning. It closes at once, since a clock may be running, and comes back until it is acknowledged. */
export function WarningDialog() {
  const words = t().peace;
  const text = warning.value;
  const close = () => (warning.value = "");
  const acknowledge = useAction(() => {
    close();
    return accounts.acknowledgeWarning({ warning: text });
  });
  if (!text) return null;
  return (
    <Dialog title={words.warning} onClose={close}>
      <Form action={acknowledge} submit={words.understood}>
        <p class="note warn">
          <bdi>{text}</bdi>
        </p>
      </Form>
    </Dialog>
  );
}
