import type { CourtesiesRefusals } from "../../../api/refusals/courtesies.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const courtesies: RefusalTexts<CourtesiesRefusals> = {
  BAD_NOTE: ({ most }) => `Een notitie is gewone tekst van hoogstens ${most} tekens.`,
  CANNOT_GET_TIME: "Je kunt alleen tijd geven aan een andere speler, voor wie geen huisbot speelt.",
  COURTESY_OFF: "De instellingen van dit spel staan dat niet toe.",
  NEEDS_TWO_PEOPLE: "In een spel om rating of een toernooi moeten twee mensen het daarover eens zijn.",
  NO_CLOCK: "Dit spel heeft geen klok.",
  NO_DRAFTS: "Een begonnen beurt wordt alleen bewaard in langzame spellen, en in spellen tussen mensen zonder klok.",
  NOTE_CHANGED: "Deze notities zijn op een ander apparaat gewijzigd.",
  NOTEBOOK_FULL: "Je notities nemen te veel ruimte in. Wis die bij een paar oudere spellen.",
  OFFER_CLOSED: "Dat voorstel staat niet meer open.",
  OFFER_TOO_SOON: "Dat heb je deze ronde al voorgesteld.",
  OTHER_OFFER_OPEN: "Eerst moet een ander voorstel beantwoord worden.",
  PAUSES_USED_UP: "Dit spel is al zo lang gepauzeerd als mag.",
  REMOTE_BOT_PLAYS: "Er speelt een externe bot mee, en die kan daar niet mee instemmen.",
  TOO_FEW_HOLIDAY_DAYS: ({ left }) => `Je vakantiedagen over dit jaar: ${left}.`,
  TOO_MANY_OFFERS: ({ most }) => `Een speler kan in een spel hoogstens ${most} voorstellen doen.`,
  TOO_MUCH_TIME_GIVEN: "Die klok heeft al alle tijd gekregen die hij mag krijgen.",
};
