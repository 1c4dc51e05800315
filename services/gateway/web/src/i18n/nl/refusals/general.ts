import type { GeneralRefusals } from "../../../api/refusals/general.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

const fields: Partial<Record<string, string>> = {
  name: "De naam",
  label: "Het label",
  rounds: "Het aantal rondes",
  max_entrants: "Het aantal deelnemers",
  table_size: "Het aantal spelers per tafel",
  break_seconds: "De pauze tussen rondes",
  bank_seconds: "De tijd bij het begin",
  increment_seconds: "De tijd erbij per beurt",
  turn_seconds: "De tijd voor een beurt",
};
const nameOf = (field: string) => fields[field] ?? "Deze waarde";
const amount = (field: string, value: string) => (field.endsWith("_seconds") ? waitText(value, "nl") : value);
const notUnderstood = "De server begrijpt dit verzoek niet. Controleer het adres, of laad de pagina opnieuw.";

export const general: RefusalTexts<GeneralRefusals> = {
  BAD_AUTHORIZATION: "Je inloggegevens zijn onleesbaar. Log opnieuw in.",
  BAD_FIELD: notUnderstood,
  BAD_PAGE_SIZE: notUnderstood,
  BAD_PAGE_TOKEN: "Deze pagina hoort niet bij deze lijst. Begin weer bovenaan.",
  BAD_TEXT: ({ field, most }) => `${nameOf(field)} moet één regel van hoogstens ${most} tekens zijn.`,
  CROSS_SITE: "Een pagina van een andere site mag op deze server alleen lezen, en zonder token.",
  FORWARDING_NOT_ALLOWED: "Alleen de gateway mag namens een ander aanroepen.",
  INTERNAL: "Er ging iets mis in de server. Probeer het opnieuw.",
  MALFORMED_REQUEST: notUnderstood,
  OPERATOR_ONLY: "Alleen de beheerder van de server mag dit doen.",
  OUT_OF_RANGE: ({ field, least, most }) =>
    `${nameOf(field)} moet van ${amount(field, least)} tot en met ${amount(field, most)} zijn.`,
  OVERLOADED: "De server heeft het erg druk, en laat lopende spellen voorgaan. Probeer het zo opnieuw.",
  RATE_LIMITED: "Dat waren te veel verzoeken. Wacht even en probeer het opnieuw.",
  REQUEST_TOO_LARGE: ({ limit }) => `Dit is te groot. De server neemt hoogstens ${Number(limit) >> 10} kB aan.`,
  SERVICE_CREDENTIAL_REQUIRED: "Deze poort is alleen voor de eigen diensten van de server.",
  SERVICE_NOT_ALLOWED: "Deze aanroeper mag dit niet doen.",
  SERVICE_UNAVAILABLE: "Een deel van de server antwoordt niet. Probeer het opnieuw.",
  SHUTTING_DOWN: "De server stopt. Zodra hij terug is, kun je verder.",
  SIGN_IN_REQUIRED: "Log eerst in.",
  STORE_FULL: "De schijf van de server is vol, dus dit is niet opgeslagen.",
  STORE_UNAVAILABLE: "De server kan niet bij zijn opslag. Probeer het opnieuw.",
  TOKEN_REVOKED: "Je bent uitgelogd. Log opnieuw in.",
  TOO_MANY_STREAMS: ({ limit }) =>
    `Er kunnen hoogstens ${limit} liveverbindingen tegelijk open zijn. Sluit wat tabbladen.`,
  TOO_MANY_VALUES: notUnderstood,
  UNKNOWN_METHOD: notUnderstood,
  UNKNOWN_VALUE: notUnderstood,
  UNSTORABLE_VALUE: "Het verzoek bevat een waarde die niet kan worden opgeslagen.",
};
