import type { GeneralRefusals } from "../../../api/refusals/general.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const general: RefusalTexts<GeneralRefusals> = {
  BAD_AUTHORIZATION: "Je inloggegevens zijn onleesbaar. Log opnieuw in.",
  BAD_FIELD: ({ field }) => `Het veld ${field} klopt niet.`,
  BAD_PAGE_SIZE: "Een pagina kan geen negatieve lengte hebben.",
  BAD_PAGE_TOKEN: "Deze pagina hoort niet bij deze lijst. Begin weer bovenaan.",
  BAD_TEXT: ({ field, most }) => `Het veld ${field} moet één regel van hoogstens ${most} tekens zijn.`,
  CROSS_SITE: "Een pagina van een andere site mag deze server niet aanroepen.",
  FORWARDING_NOT_ALLOWED: "Alleen de gateway mag namens een ander aanroepen.",
  INTERNAL: "Er ging iets mis in de server. Het logboek van de server vertelt meer.",
  MALFORMED_REQUEST: "De server kan dit verzoek niet lezen. Laad de pagina opnieuw.",
  OPERATOR_ONLY: "Alleen de beheerder van de server mag dit doen.",
  OUT_OF_RANGE: ({ field, least, most }) => `Het veld ${field} moet van ${least} tot en met ${most} zijn.`,
  OVERLOADED: "De server heeft het te druk. Probeer het zo opnieuw.",
  RATE_LIMITED: "Dat waren te veel verzoeken. Wacht even en probeer het opnieuw.",
  REQUEST_TOO_LARGE: ({ limit }) => `Een verzoek mag hoogstens ${limit} bytes groot zijn.`,
  SERVICE_CREDENTIAL_REQUIRED: "Deze poort is alleen voor de eigen diensten van de server.",
  SERVICE_NOT_ALLOWED: "Deze aanroeper mag dit niet doen.",
  SERVICE_UNAVAILABLE: ({ service }) => `Een deel van de server (${service}) antwoordt niet. Probeer het opnieuw.`,
  SHUTTING_DOWN: "De server stopt. Zodra hij terug is, kun je verder.",
  SIGN_IN_REQUIRED: "Log eerst in.",
  STORE_FULL: "De schijf van de server is vol, dus dit is niet opgeslagen.",
  STORE_UNAVAILABLE: "De server kan niet bij zijn opslag. Probeer het opnieuw.",
  TOKEN_REVOKED: "Je bent uitgelogd. Log opnieuw in.",
  TOO_MANY_STREAMS: ({ limit }) =>
    `Er kunnen hoogstens ${limit} liveverbindingen tegelijk open zijn. Sluit wat tabbladen.`,
  TOO_MANY_VALUES: ({ field, most }) => `Het veld ${field} mag hoogstens ${most} waarden hebben.`,
  UNKNOWN_METHOD: ({ method }) => `Deze server biedt ${method} niet aan.`,
  UNKNOWN_VALUE: ({ field }) => `Het veld ${field} heeft een onbekende waarde.`,
  UNSTORABLE_VALUE: "Het verzoek bevat een waarde die niet kan worden opgeslagen.",
};
