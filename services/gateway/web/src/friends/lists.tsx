import "./friends.css";
import type { ComponentChildren } from "preact";
import { nameOf } from "../api/accounts";
import { tables } from "../api/clients";
import { useAction } from "../api/hooks";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { Presence, type Friend, type LineUp } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { listOf } from "../i18n/format";
import { goToTable } from "../tables/goToTable";
import { Terms } from "../tables/Terms";
import { TalkLink } from "../talk/TalkLink";
import { useUnread } from "../talk/unread";
import { Button } from "../ui/Button";
import { Badge } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { challengeLink } from "./circle";
import { FriendActions } from "./FriendButton";

export function PersonRow(props: { id: string; note?: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <span class="person">
        <PlayerLink id={props.id} /> {props.note}
      </span>
      <div class="row">{props.children}</div>
    </li>
  );
}

export function ChallengeLink({ id }: { id: string }) {
  return (
    <a class="button small" href={challengeLink(nameOf(id))}>
      {t().challenges.challenge}
      <span class="visually-hidden">: {nameOf(id)}</span>
    </a>
  );
}

export function Requests({ accounts, relation }: { accounts: Account[]; relation: "incoming" | "outgoing" }) {
  const note = <small class="soft">{t().friends.relations[relation]}</small>;
  return (
    <ul class="list people">
      {accounts.map(({ id }) => (
        <PersonRow key={id} id={id} note={note}>
          <FriendActions accountId={id} relation={relation} />
        </PersonRow>
      ))}
    </ul>
  );
}

function FriendRow({ friend: { account, presence, matchId }, removable }: { friend: Friend; removable: boolean }) {
  const words = t().friends;
  const id = account?.id ?? "";
  const note = presence !== Presence.OFFLINE && (
    <Badge tone="good">{presence === Presence.PLAYING ? words.playing : words.online}</Badge>
  );
  return (
    <PersonRow id={id} note={note}>
      {matchId && (
        <a class="button small" href={`/match/${matchId}`}>
          {words.watch}
          <span class="visually-hidden">: {nameOf(id)}</span>
        </a>
      )}
      <TalkLink id={id} />
      <ChallengeLink id={id} />
      {removable && <FriendActions accountId={id} relation="friend" />}
    </PersonRow>
  );
}

interface FriendListProps {
  friends: Friend[];
  most?: number;
  removable?: boolean;
}

/** Those who have written come first, and then those who are here. */
export function FriendList({ friends, most, removable = false }: FriendListProps) {
  const unreadWith = useUnread();
  const hasWritten = ({ account }: Friend) => Math.sign(unreadWith(account?.id ?? ""));
  const shown = friends.toSorted((a, b) => hasWritten(b) - hasWritten(a)).slice(0, most);
  return (
    <ul class="list people">
      {shown.map((friend) => (
        <FriendRow key={friend.account?.id} friend={friend} removable={removable} />
      ))}
    </ul>
  );
}

function Again({ lineUp: { tableId, others, rated, options } }: { lineUp: LineUp }) {
  const again = useAction(async () => goToTable(await tables.rematch({ tableId })));
  const names = others.map(({ id }) => nameOf(id));
  return (
    <li>
      <div class="list-lines person">
        <span class="row">
          {others.map(({ id }, index) => (
            <PlayerLink key={index} id={id} />
          ))}
        </span>
        <Terms rated={rated} options={options} />
      </div>
      <Button size="small" kind="primary" busy={again.busy} onClick={again.run}>
        {t().friends.again(others.length)}
        <span class="visually-hidden">: {listOf(names)}</span>
      </Button>
      <ErrorNote error={again.error} />
    </li>
  );
}

/** The latest games, each with a button that offers its players a rematch. */
export function LineUps({ lineUps }: { lineUps: LineUp[] }) {
  return (
    <ul class="list people">
      {lineUps.map((lineUp) => (
        <Again key={lineUp.tableId} lineUp={lineUp} />
      ))}
    </ul>
  );
}
