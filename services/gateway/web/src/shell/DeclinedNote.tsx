import { nameOf } from "../api/accounts";
import { useAction } from "../api/hooks";
import { NoticeKind } from "../gen/otys/notify/v1/notice_pb";
import { t } from "../i18n";
import { inbox, notify } from "../notices/inbox";
import { Button } from "../ui/Button";

/** A declined challenge, for the pages that fill the window. They do not follow the visitor's tables, but do have the inbox. */
export function DeclinedNote() {
  const notice = inbox.value?.notices.find(({ kind, read }) => kind === NoticeKind.CHALLENGE_DECLINED && !read);
  const putAway = useAction((id: bigint) => notify.markRead({ ids: [id] }));
  if (!notice) return null;
  return (
    <div class="note warn">
      <p>{t().notices.titles.declined(nameOf(notice.actorId))}</p>
      <div class="row">
        <a class="button small primary" href={notice.url}>
          {t().challenges.toTable}
        </a>
        <Button size="small" kind="quiet" busy={putAway.busy} onClick={() => putAway.run(notice.id)}>
          {t().tournaments.later}
        </Button>
      </div>
    </div>
  );
}
