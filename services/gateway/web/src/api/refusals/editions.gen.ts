// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface EditionsRefusals {
  BAD_EDITION: "detail";
  DEFAULT_EDITION_IS_RATED: never;
  EDITION_CHANGED: never;
  EDITION_HAS_PROBLEMS: never;
  EDITION_NAME_RESERVED: "edition";
  EDITION_NAME_TAKEN: "edition";
  EDITION_NOT_SHARED: never;
  EDITION_NOT_STORED: "edition";
  NOT_YOUR_EDITION: never;
  SHARING_NEEDS_MEMBER: never;
  TOO_MANY_EDITIONS: "most";
}
