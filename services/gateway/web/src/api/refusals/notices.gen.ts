// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface NoticesRefusals {
  NOTICES_OFF: never;
  PUSH_ADDRESS_REFUSED: "detail";
}
