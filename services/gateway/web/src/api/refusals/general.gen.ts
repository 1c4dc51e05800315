// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

/** Each reason, and the names of its arguments. */
export interface GeneralRefusals {
  BAD_AUTHORIZATION: never;
  BAD_FIELD: "field" | "detail";
  BAD_PAGE_SIZE: never;
  BAD_PAGE_TOKEN: never;
  BAD_TEXT: "field" | "most";
  CROSS_SITE: never;
  FORWARDING_NOT_ALLOWED: never;
  INTERNAL: never;
  MALFORMED_REQUEST: "detail";
  OPERATOR_ONLY: never;
  OUT_OF_RANGE: "field" | "value" | "least" | "most";
  OVERLOADED: never;
  RATE_LIMITED: never;
  REQUEST_TOO_LARGE: "limit";
  SERVICE_CREDENTIAL_REQUIRED: never;
  SERVICE_NOT_ALLOWED: never;
  SERVICE_UNAVAILABLE: "service";
  SHUTTING_DOWN: never;
  SIGN_IN_REQUIRED: never;
  STORE_FULL: never;
  STORE_UNAVAILABLE: never;
  TOKEN_REVOKED: never;
  TOO_MANY_STREAMS: "limit";
  TOO_MANY_VALUES: "field" | "most";
  UNKNOWN_METHOD: "method";
  UNKNOWN_VALUE: "field";
  UNSTORABLE_VALUE: never;
}
