import { createClient } from "@connectrpc/connect";
import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { useAction } from "../api/hooks";
import { ensureAccount } from "../api/session";
import { transport } from "../api/transport";
import { ReportKind, ReportReason, ReportService } from "../gen/otys/lobby/v1/report_service_pb";
import type { Remark } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { address } from "../router";
import type { Place } from "../talk/conversation";
import { remarkText } from "../talk/phrases";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, Field, Form } from "../ui/forms";
import { reasonText } from "./reasons";

const reports = createClient(ReportService, transport);

export interface Subject {
  accountId: string;
  /** Without it, the visitor chooses between the name, the latest messages and the game on the screen. */
  message?: { place: Place; remark: Remark };
}

type Kind = Exclude<ReportKind, ReportKind.UNSPECIFIED>;

const { OFFENSIVE, HARASSMENT, SPAM, CHEATING, UNSPORTING, UNSPECIFIED: OTHER } = ReportReason;
const reasonsFor: Record<Kind, [ReportReason, ...ReportReason[]]> = {
  [ReportKind.NAME]: [OFFENSIVE, HARASSMENT, SPAM, OTHER],
  [ReportKind.MESSAGE]: [OFFENSIVE, HARASSMENT, SPAM, OTHER],
  [ReportKind.GAME]: [CHEATING, UNSPORTING, OTHER],
};

function matchOnScreen(): string | undefined {
  return /^\/match\/([^/]+)/.exec(address.value.pathname)?.[1];
}

export function ReportDialog({ accountId, message, onClose }: Subject & { onClose: () => void }) {
  const words = t().report;
  const matchId = matchOnScreen();
  const [kind, setKind] = useState<Kind>(message ? ReportKind.MESSAGE : matchId ? ReportKind.GAME : ReportKind.NAME);
  const [chosen, setChosen] = useState<ReportReason>();
  const [comment, setComment] = useState("");
  const [sent, setSent] = useState(false);
  const reasons = reasonsFor[kind];
  const reason = reasons.find((each) => each === chosen) ?? reasons[0];
  const send = useAction(async () => {
    await ensureAccount();
    const place = message?.place ?? (matchId ? { matchId } : { friendId: accountId });
    await reports.createReport({
      ...{ accountId, kind, reason, comment: comment.trim() },
      ...(kind === ReportKind.MESSAGE && { place, remarkNumber: message?.remark.number }),
      ...(kind === ReportKind.GAME && { matchId }),
    });
    setSent(true);
  });
  const kinds: { value: Kind; label: string }[] = [
    { value: ReportKind.NAME, label: words.name },
    { value: ReportKind.MESSAGE, label: words.messages },
  ];
  if (matchId) kinds.push({ value: ReportKind.GAME, label: words.game });
  const shared = {
    [ReportKind.NAME]: words.sharesName,
    [ReportKind.MESSAGE]: words.sharesMessage,
    [ReportKind.GAME]: words.sharesGame,
  };
  return (
    <Dialog title={words.title(nameOf(accountId))} onClose={onClose}>
      {sent ? (
        <div class="stack">
          <p role="status">{words.sent}</p>
          <Button kind="primary" onClick={onClose}>
            {t().common.done}
          </Button>
        </div>
      ) : (
        <Form action={send} submit={words.send} beside={<Button onClick={onClose}>{t().common.cancel}</Button>}>
          {message ? (
            <p class="note">
              <bdi>{remarkText(message.remark)}</bdi>
            </p>
          ) : (
            <Choice
              label={words.what}
              hint={matchId ? undefined : words.gameElsewhere}
              options={kinds}
              value={kind}
              onChange={setKind}
            />
          )}
          <Choice
            label={words.why}
            options={reasons.map((value) => ({ value, label: reasonText(value) }))}
            value={reason}
            onChange={setChosen}
          />
          <Field label={words.comment} maxLength={500} value={comment} onChange={setComment} />
          <p class="soft">
            {shared[kind]} {words.notTold}
          </p>
        </Form>
      )}
    </Dialog>
  );
}
