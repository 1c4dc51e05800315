// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface FriendsRefusals {
  BAD_FRIEND_LINK: never;
  BLOCKED_BY_YOU: "name";
  BOTS_HAVE_NO_FRIENDS: "name";
  CANNOT_BLOCK: never;
  CHALLENGES_FROM_FRIENDS_ONLY: "name";
  CHALLENGES_FROM_MEMBERS_ONLY: "name";
  FRIENDSHIP_DECLINED: "name";
  NO_FRIEND_REQUEST: never;
  OWN_FRIEND: never;
  SHIELDED_BY_YOU: "name";
  THEIR_FRIENDS_FULL: "name";
  TOO_MANY_BLOCKS: "most";
  TOO_MANY_FRIEND_REQUESTS: "seconds";
  TOO_MANY_FRIENDS: "most";
  TOO_MANY_OPEN_FRIEND_REQUESTS: "most";
}
