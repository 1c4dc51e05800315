import { offerAccount } from "../api/accounts";
import { friends } from "../api/clients";
import { useLoad, useWatch, type Loading } from "../api/hooks";
import { me } from "../api/session";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { FriendService, type Circle } from "../gen/otys/lobby/v1/friend_service_pb";

/** The friends, online ones first, and then the other recent opponents. */
export function knownPlayers(circle: Circle | undefined): Account[] {
  const all = [...(circle?.friends.flatMap(({ account }) => account ?? []) ?? []), ...(circle?.recentOpponents ?? [])];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

/** Changes when a friend comes or goes. */
export function friendsStamp({ friends }: Circle): string {
  return String(friends.map(({ account }) => account?.id).sort());
}

/** Changes with whom the visitor keeps away. A shield lets friends through. */
export function shunnedStamp(circle: Circle): string {
  const { blocked, shield } = circle;
  return String([blocked.map(({ id }) => id), shield && [shield.sinceTime?.seconds, friendsStamp(circle)]]);
}

export type Relation = "friend" | "incoming" | "outgoing" | "none";

export function relationTo(circle: Circle, accountId: string): Relation {
  const among = (accounts: (Account | undefined)[]) => accounts.some((account) => account?.id === accountId);
  if (among(circle.friends.map(({ account }) => account))) return "friend";
  if (among(circle.incoming)) return "incoming";
  return among(circle.outgoing) ? "outgoing" : "none";
}

/** The people whom the visitor knows: kept current by a stream, or else fetched once. It stays empty without an account. */
export function useCircle(how: "watch" | "fetch", wanted = true): Loading<Circle> {
  const myId = wanted ? me.value?.id : undefined;
  const watched = useWatch(FriendService.method.watchFriends, myId && how === "watch" ? {} : undefined);
  const fetched = useLoad(async () => (myId && how === "fetch" ? friends.listFriends({}) : undefined), [myId]);
  const { data, ...rest } = how === "watch" ? watched : fetched;
  const circle = myId ? data?.circle : undefined;
  if (circle) {
    const { friends: all, incoming, outgoing, recentOpponents, lineUps, blocked } = circle;
    [
      all.map(({ account }) => account),
      incoming,
      outgoing,
      recentOpponents,
      blocked,
      lineUps.flatMap(({ others }) => others),
    ]
      .flat()
      .forEach(offerAccount);
  }
  return { ...rest, data: circle };
}

/** Where a private table with this player is set up. */
export function challengeLink(name: string): string {
  return `/new?private=1&challenge=${encodeURIComponent(name)}`;
}
