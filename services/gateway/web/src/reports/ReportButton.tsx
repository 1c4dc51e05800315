import "./reports.css";
import { useState } from "preact/hooks";
import { accountOf, isHouseBotId } from "../api/accounts";
import { me } from "../api/session";
import { t } from "../i18n";
import { onDemand } from "../onDemand";
import { Button } from "../ui/Button";
import { MissingDialog } from "../ui/MissingDialog";
import type { Subject } from "./ReportDialog";

const dialog = onDemand(() => import("./ReportDialog"));

/** Reports a player. Where there is no room for the word, it is a small flag. */
export function ReportButton({ flag, ...subject }: Subject & { flag?: boolean }) {
  const words = t().report;
  const { accountId, message } = subject;
  const [open, setOpen] = useState(false);
  if (accountId === me.value?.id || isHouseBotId(accountId) || accountOf(accountId)?.deleted) return null;
  const label = message ? words.reportMessage : words.report;
  const close = () => setOpen(false);
  const show = () => {
    dialog.load();
    setOpen(true);
  };
  const ReportDialog = dialog.module.value?.ReportDialog;
  return (
    <>
      {flag ? (
        <button type="button" class="report-flag" aria-label={label} title={label} onClick={show}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M3.5 14.5V2.5h9l-2 3 2 3h-9" />
          </svg>
        </button>
      ) : (
        <Button size="small" kind="quiet" onClick={show}>
          {words.report}
        </Button>
      )}
      {open && ReportDialog && <ReportDialog {...subject} onClose={close} />}
      {open && !ReportDialog && dialog.failed.value && <MissingDialog title={label} onClose={close} />}
    </>
  );
}
