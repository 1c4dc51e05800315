import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form } from "./forms";

interface Props {
  label: string;
  /** What cannot be undone afterwards. */
  warning: string;
  act: () => Promise<unknown>;
  /** Fields that the confirmation needs. */
  children?: ComponentChildren;
}

/** A button that asks before it acts. */
export function ConfirmButton({ label, warning, act, children }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const action = useAction(() => act().then(close));
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={label} onClose={close}>
          <Form
            action={action}
            submit={label}
            kind="danger"
            beside={<Button onClick={close}>{t().common.cancel}</Button>}
          >
            <p>{warning}</p>
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
