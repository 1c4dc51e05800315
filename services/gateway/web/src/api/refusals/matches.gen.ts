// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface MatchesRefusals {
  BAD_RECORD: "detail" | "problem" | "line" | "field" | "move";
  BOTS_BUSY: never;
  EDITION_NOT_FOUND: "edition";
  GAME_NOT_FINISHED: never;
  MATCH_ID_MISSING: never;
  MATCH_NOT_FOUND: "match_id";
  MATCH_NOT_OVER: never;
  MATCH_OVER: never;
  MOVE_COUNT: "count" | "least" | "most";
  MOVE_MUST_BE_LAST: "move";
  MOVE_REVEALS: "move";
  NOT_A_PLAYER: never;
  NOT_YOUR_SEAT: "seat";
  NOT_YOUR_TURN: "seat";
  NO_GAME_NAMED: never;
  NO_HINTS: never;
  NO_HOUSE_TURN: never;
  SEAT_NEEDED: never;
  TIME_RAN_OUT: never;
  TURN_IS_OVER: never;
  WRONG_SEQ: "seq" | "present";
  YOU_LEFT: never;
}
