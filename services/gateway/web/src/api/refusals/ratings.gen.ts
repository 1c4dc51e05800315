// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface RatingsRefusals {
  BAD_POPULATION: never;
  CONFLICTING_QUERY: never;
  RESULT_NOT_FOUND: "match";
  SEASON_NOT_FOUND: "season";
  TOO_MANY_ACCOUNT_IDS: "most";
  BAD_FEED_CURSOR: "after";
  BEYOND_THE_FEED: "after" | "end";
}
