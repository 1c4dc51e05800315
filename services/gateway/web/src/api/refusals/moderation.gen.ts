// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface ModerationRefusals {
  ACCOUNT_MUTED: "seconds";
  ACCOUNT_SUSPENDED: "seconds";
  AWAITS_RECOVERY: never;
  BACKUP_FAILED: "detail";
  BAD_OPERATOR_LINK: never;
  MODERATOR_ONLY: never;
  NOT_IN_THAT_GAME: never;
  NOTHING_SAID: never;
  OUTRANKED: never;
  OWN_ACCOUNT: never;
  OWN_GAME: never;
  OWN_OPPONENT: never;
  REPORT_CLOSED: never;
  REPORT_NOT_FOUND: never;
  TOO_MANY_REPORTS: "seconds";
  WARNING_EMPTY: never;
}
