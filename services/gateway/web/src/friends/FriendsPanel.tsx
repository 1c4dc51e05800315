import { Presence, type Circle } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { useCircle } from "./circle";
import { FriendList, LineUps, Requests } from "./lists";

const most = { requests: 3, friends: 5, lineUps: 2 };

function Summary({ circle: { friends, incoming, lineUps } }: { circle: Circle }) {
  const words = t().friends;
  const here = friends.filter(({ presence }) => presence !== Presence.OFFLINE);
  const unseen = Math.max(0, incoming.length - most.requests) + Math.max(0, here.length - most.friends);
  return (
    <>
      <Requests accounts={incoming.slice(0, most.requests)} relation="incoming" />
      <FriendList friends={here.slice(0, most.friends)} />
      {unseen > 0 && <a href="/friends">{words.more(unseen)}</a>}
      {here.length === 0 && <p class="soft">{friends.length > 0 ? words.nobodyOnline : words.none}</p>}
      <LineUps lineUps={lineUps.slice(0, most.lineUps)} />
    </>
  );
}

/** For the dashboard: requests to answer, the friends who are here, and games to play again. It has one stream, WatchFriends. */
export function FriendsPanel() {
  const words = t().friends;
  const circle = useCircle("watch");
  const link = <a href="/friends">{circle.data?.friends.length === 0 ? words.find : words.all}</a>;
  return (
    <Panel title={words.title} actions={link}>
      <Loaded from={circle}>{(data) => <Summary circle={data} />}</Loaded>
    </Panel>
  );
}
