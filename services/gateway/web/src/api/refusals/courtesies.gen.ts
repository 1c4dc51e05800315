// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface CourtesiesRefusals {
  BAD_NOTE: "most";
  CANNOT_GET_TIME: never;
  COURTESY_OFF: never;
  NEEDS_TWO_PEOPLE: never;
  NO_CLOCK: never;
  NO_DRAFTS: never;
  NOTE_CHANGED: never;
  NOTEBOOK_FULL: never;
  OFFER_CLOSED: never;
  OFFER_TOO_SOON: never;
  OTHER_OFFER_OPEN: never;
  PAUSES_USED_UP: never;
  REMOTE_BOT_PLAYS: never;
  TOO_FEW_HOLIDAY_DAYS: "left";
  TOO_MANY_OFFERS: "most";
  TOO_MUCH_TIME_GIVEN: never;
}
