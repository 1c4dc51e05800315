// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface TalkRefusals {
  BAD_REMARK: "most";
  FREE_TEXT_OFF: never;
  NO_TALK_WITH_STRANGER: never;
  PHRASES_ONLY: never;
}
