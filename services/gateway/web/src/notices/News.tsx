import { t } from "../i18n";
import { Panel } from "../ui/Page";
import { inbox } from "./inbox";
import { NoticeLine } from "./NoticeLine";

/** The latest in the inbox, if it has anything. */
export function News() {
  const words = t().notices;
  const notices = inbox.value?.notices ?? [];
  if (notices.length === 0) return null;
  return (
    <Panel title={words.news} actions={<a href="/inbox">{words.allNews}</a>}>
      <ul class="list">
        {notices.map((notice) => (
          <NoticeLine key={String(notice.id)} notice={notice} />
        ))}
      </ul>
    </Panel>
  );
}
