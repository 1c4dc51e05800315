import { useState } from "preact/hooks";
import { t } from "../i18n";
import { onDemand } from "../onDemand";
import { Button } from "../ui/Button";
import type { Subject } from "./code";

const dialog = onDemand(() => import("./EmbedDialog"));

/** Offers the code that shows something on another site. */
export function EmbedButton({ subject }: { subject: Subject }) {
  const [open, setOpen] = useState(false);
  const loaded = dialog.module.value;
  const show = () => {
    if (dialog.failed.value) location.reload();
    dialog.load();
    setOpen(true);
  };
  return (
    <div>
      <Button size="small" onClick={show}>
        {dialog.failed.value ? t().shell.reload : t().common.embed}
      </Button>
      {open && loaded && <loaded.EmbedDialog subject={subject} onClose={() => setOpen(false)} />}
    </div>
  );
}
