import type { GeneralRefusals } from "../../../api/refusals/general.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

// The server's own sentences are for programmers too, and name a request's fields.
const fields: Partial<Record<string, string>> = {
  name: "The name",
  label: "The label",
  rounds: "The number of rounds",
  max_entrants: "The number of entrants",
  table_size: "The number of players at a table",
  break_seconds: "The break between rounds",
  bank_seconds: "The time to start with",
  increment_seconds: "The time added each turn",
  turn_seconds: "The time for a turn",
};
const nameOf = (field: string) => fields[field] ?? "This value";
const amount = (field: string, value: string) => (field.endsWith("_seconds") ? waitText(value, "en") : value);
const notUnderstood = "The server did not understand this request. Check the address, or reload the page.";

export const general: Partial<RefusalTexts<GeneralRefusals>> = {
  BAD_AUTHORIZATION: "Your sign-in cannot be read. Please sign in again.",
  BAD_FIELD: notUnderstood,
  BAD_PAGE_SIZE: notUnderstood,
  BAD_PAGE_TOKEN: "This page does not belong to this list. Start again from the top.",
  BAD_TEXT: ({ field, most }) => `${nameOf(field)} must be one line of at most ${most} characters.`,
  INTERNAL: "Something went wrong in the server. Please try again.",
  MALFORMED_REQUEST: notUnderstood,
  OUT_OF_RANGE: ({ field, least, most }) =>
    `${nameOf(field)} must be from ${amount(field, least)} to ${amount(field, most)}.`,
  OVERLOADED: "The server is very busy, and lets running games go first. Please try again in a moment.",
  REQUEST_TOO_LARGE: ({ limit }) => `This is too large. The server takes at most ${Number(limit) >> 10} kB.`,
  SERVICE_UNAVAILABLE: "A part of the server is not answering. Please try again.",
  SHUTTING_DOWN: "The server is stopping. You can go on as soon as it is back.",
  SIGN_IN_REQUIRED: "Please sign in first.",
  TOKEN_REVOKED: "You were signed out. Please sign in again.",
  TOO_MANY_STREAMS: "Too many tabs are following this site. Please close some.",
  TOO_MANY_VALUES: notUnderstood,
  UNKNOWN_METHOD: notUnderstood,
  UNKNOWN_VALUE: notUnderstood,
};
