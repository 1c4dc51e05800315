import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { talks } from "../api/clients";
import { me } from "../api/session";
import { online } from "../api/socket";
import type { UnreadTalk } from "../gen/otys/lobby/v1/talk_service_pb";
import { NoticeKind } from "../gen/otys/notify/v1/notice_pb";
import { t } from "../i18n";
import { inbox } from "../notices/inbox";
import { Badge } from "../ui/Page";

const unread = signal<UnreadTalk[]>([]);
/** Changes when the connection does, or when a message comes into the inbox or leaves it. */
const occasion = computed(
  () =>
    online.value &&
    (inbox.value?.notices.flatMap(({ kind, id }) => (kind === NoticeKind.MESSAGE ? id : [])).join() ?? ""),
);
let marksShown = 0;
let stopFollowing: (() => void) | undefined;

/** Fetches the counts now, and whenever they may have changed. That spares the page a stream. */
function followUnread(): () => void {
  let latest = 0;
  const refresh = () => {
    const asked = ++latest;
    if (!me.peek() || document.hidden) return;
    talks.listUnreadTalks({}).then(
      (reply) => asked === latest && (unread.value = reply.talks),
      () => undefined, // The marks stay as they were.
    );
  };
  const stop = occasion.subscribe((messages) => messages !== false && refresh());
  document.addEventListener("visibilitychange", refresh);
  return () => {
    latest++;
    unread.value = [];
    stop();
    document.removeEventListener("visibilitychange", refresh);
  };
}

/** Counts the unread remarks at the table, in the tournament's match or with the friend that has an id. */
export function useUnread(): (id: string) => number {
  useEffect(() => {
    if (marksShown++ === 0) stopFollowing = followUnread();
    return () => {
      if (--marksShown === 0) stopFollowing?.();
    };
  }, []);
  const all = unread.value;
  return (id) => all.find(({ place }) => [place?.tableId, place?.matchId, place?.friendId].includes(id))?.remarks ?? 0;
}

/** Says that a talk has unread remarks, if it has. All marks on a page share one call. */
export function UnreadMark({ id }: { id: string }) {
  const count = useUnread()(id);
  return count > 0 ? <Badge tone="good">{t().talk.unread(count)}</Badge> : null;
}
