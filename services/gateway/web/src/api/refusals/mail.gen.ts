// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface MailRefusals {
  BAD_MAIL_ADDRESS: never;
  BAD_MAIL_LINK: never;
  MAIL_ADDRESS_FULL: "most";
  MAIL_OFF: never;
  NO_MAIL_ADDRESS: never;
  TOO_MANY_MAILS: "seconds";
}
