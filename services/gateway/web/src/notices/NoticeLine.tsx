import "./notices.css";
import type { Notice } from "../gen/otys/notify/v1/notice_pb";
import { t } from "../i18n";
import { dayAndTime } from "../i18n/format";
import { Avatar } from "../ui/players";
import { describe } from "./describe";
import { notify } from "./inbox";

export function NoticeLine({ notice }: { notice: Notice }) {
  const [title, detail] = describe(notice);
  const markRead = () => notice.read || void notify.markRead({ ids: [notice.id] }).catch(() => undefined);
  return (
    <li class={notice.read ? "notice" : "notice unread"}>
      <Avatar id={notice.actorId || notice.playerIds[0]} />
      <div class="grow list-lines">
        <a class="list-link" href={notice.url} onClick={markRead}>
          {!notice.read && <span class="visually-hidden">{t().notices.unread}: </span>}
          {title}
        </a>
        {detail && <bdi>{detail}</bdi>}
        <small class="soft">{dayAndTime(notice.time)}</small>
      </div>
    </li>
  );
}
