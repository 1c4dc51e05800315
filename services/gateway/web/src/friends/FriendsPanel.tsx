import type { Loading } from "../api/hooks";
import type { Circle } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { FriendList, LineUps, Requests } from "./lists";
import { ShieldNote } from "./ShieldNote";

const most = { requests: 3, friends: 4, lineUps: 2 };

function Summary({ circle }: { circle: Circle }) {
  const { friends, incoming, lineUps } = circle;
  const words = t().friends;
  const unseen = Math.max(0, incoming.length - most.requests) + Math.max(0, friends.length - most.friends);
  return (
    <>
      <ShieldNote circle={circle} />
      <Requests accounts={incoming.slice(0, most.requests)} relation="incoming" />
      {friends.length > 0 ? <FriendList friends={friends} most={most.friends} /> : <p class="soft">{words.none}</p>}
      {unseen > 0 && (
        <p>
          <a href="/friends">{words.more(unseen)}</a>
        </p>
      )}
      <LineUps lineUps={lineUps.slice(0, most.lineUps)} />
    </>
  );
}

/** For the dashboard: requests to answer, a few friends, and games to play again. */
export function FriendsPanel({ circle }: { circle: Loading<Circle> }) {
  const words = t().friends;
  const link = <a href="/friends">{circle.data?.friends.length === 0 ? words.find : words.all}</a>;
  return (
    <Panel title={words.title} actions={link}>
      <Loaded from={circle}>{(data) => <Summary circle={data} />}</Loaded>
    </Panel>
  );
}
