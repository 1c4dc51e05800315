import { nameOf } from "../api/accounts";
import { useWatch } from "../api/hooks";
import { me } from "../api/session";
import { BlockButton } from "../friends/BlockButton";
import { challengeLink } from "../friends/circle";
import { TalkService } from "../gen/otys/lobby/v1/talk_service_pb";
import { t } from "../i18n";
import { SignInFirst } from "../notices/SignInFirst";
import { ReportButton } from "../reports/ReportButton";
import { navigate } from "../router";
import { Page, Panel } from "../ui/Page";
import { Avatar } from "../ui/players";
import { LoadedPage } from "../ui/Status";
import { useConversation } from "./conversation";
import { TalkBox } from "./TalkBox";

/** The visitor's conversation with a friend. */
export function FriendTalkPage({ friendId }: { friendId: string }) {
  const words = t().talk;
  const place = { friendId };
  const watched = useWatch(TalkService.method.watchTalk, me.value && { place });
  const conversation = useConversation(place, watched.data?.talk);
  if (!me.value) return <SignInFirst title={t().friends.title} text={words.signIn} />;
  const actions = (
    <>
      <a class="button small" href={challengeLink(nameOf(friendId))}>
        {t().challenges.challenge}
      </a>
      <BlockButton accountId={friendId} onChanged={() => navigate(`/player/${friendId}`, { replace: true })} />
      <ReportButton accountId={friendId} />
    </>
  );
  return (
    <LoadedPage from={{ ...watched, data: conversation }}>
      {(shown) => (
        <Page title={nameOf(friendId)} art={<Avatar id={friendId} large />} actions={actions} narrow>
          <Panel>
            <TalkBox conversation={shown} audience={words.heardByFriend} />
          </Panel>
        </Page>
      )}
    </LoadedPage>
  );
}
