import { useState } from "preact/hooks";
import { t } from "../i18n";
import { onDemand } from "../onDemand";
import { Button } from "../ui/Button";
import { MissingDialog } from "../ui/MissingDialog";
import type { Subject } from "./code";

const dialog = onDemand(() => import("./EmbedDialog"));

/** Offers the code that shows something on another site. */
export function EmbedButton({ subject }: { subject: Subject }) {
  const [open, setOpen] = useState(false);
  const loaded = dialog.module.value;
  const close = () => setOpen(false);
  const show = () => {
    dialog.load();
    setOpen(true);
  };
  return (
    <div>
      <Button size="small" onClick={show}>
        {t().common.embed}
      </Button>
      {open && loaded && <loaded.EmbedDialog subject={subject} onClose={close} />}
      {open && !loaded && dialog.failed.value && <MissingDialog title={t().common.embed} onClose={close} />}
    </div>
  );
}
