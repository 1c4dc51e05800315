// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface NoticesRefusals {
  NOTICES_OFF: never;
  PUSH_ADDRESS_REFUSED: "detail";
  BAD_WEBHOOK_NAME: never;
  TOO_MANY_WEBHOOKS: "most";
  WEBHOOK_ADDRESS_REFUSED: "detail";
  WEBHOOK_NAME_TAKEN: "name";
  WEBHOOK_NOT_FOUND: "name";
  WEBHOOKS_NEED_SCORING: never;
}
