// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface AccountsRefusals {
  ACCOUNT_BANNED: never;
  ACCOUNT_NOT_FOUND: "account";
  AMBIGUOUS_ACCOUNT: "text" | "named_id" | "other_id" | "other_name";
  BAD_DEVICE_LINK: never;
  BAD_INVITATION: never;
  BAD_TOKEN: never;
  BOTS_ONLY: never;
  BOT_NOT_FOUND: "name";
  HOUSE_BOT_FIXED: "name";
  HOUSE_BOT_NOT_FOUND: "name";
  HOUSE_BOT_TAKES_NO_SEAT: never;
  TOO_MANY_HOUSE_BOTS: "most";
  INVITATION_NOT_FOUND: never;
  INVITATION_REQUIRED: never;
  NAME_CHARACTER: "character";
  NAME_EMPTY: never;
  NAME_RESERVED: "name";
  NAME_TAKEN: "name";
  NAME_TOO_LONG: "most";
  NOT_YOUR_BOT: never;
  PASSWORD_LENGTH: "least" | "most";
  PEOPLE_ONLY: never;
  RECOVERY_FAILED: never;
  SIGN_IN_BUSY: never;
  SIGN_IN_FAILED: never;
  TOKEN_NOT_FOUND: never;
  TOO_MANY_ACCOUNTS: "seconds";
  TOO_MANY_BOTS: "most";
  TOO_MANY_BOT_TOKENS: "most";
  TOO_MANY_CHANGES: "seconds";
  TOO_MANY_SIGN_INS: "seconds";
  WRONG_PASSWORD: never;
}
