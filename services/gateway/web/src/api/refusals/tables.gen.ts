// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface TablesRefusals {
  ALREADY_AT_TABLE: "name";
  ALREADY_CHALLENGED: "name";
  BAD_PLAYER_COUNT: "players";
  BAD_RATING_RANGE: "most";
  BOT_BUSY: "name" | "capacity";
  BOT_OFFLINE: "name";
  BOT_SHARE_TAKEN: "name" | "most";
  BOT_TAKES_NO_SLOW_GAMES: "name";
  CHALLENGE_TOO_SOON: "name" | "seconds";
  HOST_ONLY: never;
  MEMBERS_ONLY: never;
  NOT_AT_TABLE: never;
  NOT_CHALLENGED: never;
  NOT_ENOUGH_SEATS: "asked" | "free";
  NO_SUCH_SEAT: "number" | "players";
  NO_TICKET: never;
  OPPONENT_UNAVAILABLE: "account";
  OWN_SEAT: never;
  RATED_SHARED_SEATS: never;
  RATING_TOO_HIGH: "rating" | "most";
  RATING_TOO_LOW: "rating" | "least";
  RATING_UNCHECKED: never;
  SEAT_HELD: never;
  TABLE_CLOSED: never;
  TABLE_FULL: "players";
  TABLE_NOT_FOUND: never;
  TABLE_STARTED: never;
  TOO_MANY_OPEN_TABLES: "most";
  TOO_MANY_REMARKS: "seconds";
  TOO_MANY_SEATS: "asked" | "players";
  TOO_MANY_TABLES: "seconds";
}
