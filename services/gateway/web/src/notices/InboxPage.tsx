import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Page, Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { ErrorNote } from "../ui/Status";
import { inbox, noticesOff, notify } from "./inbox";
import { NoticeLine } from "./NoticeLine";
import { SignInFirst } from "./SignInFirst";

async function load(pageToken: string) {
  const { notices, nextPageToken } = await notify.listNotices({ pageToken });
  return { items: notices, nextPageToken };
}

export function InboxPage() {
  const words = t().notices;
  const { unread = 0, notices = [] } = inbox.value ?? {};
  const readAll = useAction(() => notify.markRead({ throughId: notices[0]?.id }));
  if (!me.value) return <SignInFirst title={words.inbox} />;
  const actions = (
    <>
      {unread > 0 && (
        <Button size="small" busy={readAll.busy} onClick={readAll.run}>
          {words.readAll}
        </Button>
      )}
      <a class="button small" href="/notices/settings">
        {words.toSettings}
      </a>
    </>
  );
  return (
    <Page title={words.inbox} actions={actions} narrow>
      <ErrorNote error={readAll.error} />
      {noticesOff.value ? (
        <p class="note">{words.off}</p>
      ) : (
        <Panel>
          <Paged key={[me.value.id, unread, ...notices.map(({ id }) => id)].join()} load={load} empty={words.empty}>
            {(notice) => <NoticeLine key={String(notice.id)} notice={notice} />}
          </Paged>
        </Panel>
      )}
    </Page>
  );
}
