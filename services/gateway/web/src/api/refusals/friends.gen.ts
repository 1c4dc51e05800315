// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface FriendsRefusals {
  BAD_FRIEND_LINK: never;
  BOTS_HAVE_NO_FRIENDS: "name";
  FRIENDSHIP_DECLINED: "name";
  NO_FRIEND_REQUEST: never;
  OWN_FRIEND: never;
  THEIR_FRIENDS_FULL: "name";
  TOO_MANY_FRIEND_REQUESTS: "seconds";
  TOO_MANY_FRIENDS: "most";
  TOO_MANY_OPEN_FRIEND_REQUESTS: "most";
}
