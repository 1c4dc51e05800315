// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface PracticeRefusals {
  DAILY_IS_SECRET: "until";
  NO_TAKING_BACK: never;
  NOTHING_TO_PLAY: never;
  NOTHING_TO_TAKE_BACK: never;
  PRACTICE_OFF: never;
  TAKEN_BACK: "match_id";
}
