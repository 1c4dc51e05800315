import type { AccountsRefusals } from "../../../api/refusals/accounts.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const accounts: RefusalTexts<AccountsRefusals> = {
  ACCOUNT_BANNED: "Dit account is verbannen.",
  ACCOUNT_NOT_FOUND: ({ account }) => `Er is geen account ‘${account}’.`,
  AMBIGUOUS_ACCOUNT: (a) =>
    `‘${a.text}’ kan twee spelers betekenen. Schrijf id:${a.named_id} voor de speler met die naam, of id:${a.other_id} voor ‘${a.other_name}’.`,
  BAD_DEVICE_LINK: "Deze link werkt niet meer. Maak een nieuwe op een apparaat waarop je bent ingelogd.",
  BAD_INVITATION: "Deze uitnodiging is onbekend, opgebruikt of verlopen.",
  BAD_TOKEN: "Je bent niet meer ingelogd. Log opnieuw in.",
  BOTS_ONLY: "Dit is alleen voor het account van een bot.",
  BOT_NOT_FOUND: ({ name }) => `Er is geen bot ‘${name}’.`,
  HOUSE_BOT_FIXED: ({ name }) => `${name} is een huisbot, en die kan niet worden gewijzigd.`,
  HOUSE_BOT_NOT_FOUND: ({ name }) => `De beheerder heeft geen huisbot ‘${name}’ toegevoegd.`,
  HOUSE_BOT_TAKES_NO_SEAT:
    "Een huisbot wordt door anderen aan tafel gezet, en kan dus zelf geen spel beginnen of zoeken.",
  INVITATION_NOT_FOUND: "Die uitnodiging bestaat niet.",
  INVITATION_REQUIRED: "Deze server is op uitnodiging. Vraag de beheerder om een code.",
  NAME_CHARACTER: "Een naam of label mag geen onzichtbare tekens, richtingstekens of opgestapelde accenten bevatten.",
  NAME_EMPTY: "Een naam mag niet leeg zijn.",
  NAME_RESERVED: ({ name }) => `De naam ‘${name}’ is van de server zelf. Kies een andere.`,
  NAME_TAKEN: ({ name }) => `De naam ‘${name}’ is al in gebruik, of lijkt te veel op een bestaande. Kies een andere.`,
  NAME_TOO_LONG: ({ most }) => `Een naam of label mag hoogstens ${most} tekens lang zijn.`,
  NOT_YOUR_BOT: "Alleen de maker van een bot mag dit doen.",
  PASSWORD_LENGTH: ({ least, most }) => `Een wachtwoord moet ${least} tot ${most} tekens lang zijn.`,
  PEOPLE_ONLY: "Dit is voor mensen, niet voor het account van een bot.",
  RECOVERY_FAILED: "De naam of de herstelcode klopt niet.",
  SIGN_IN_BUSY: "De server controleert nu veel wachtwoorden. Probeer het zo opnieuw.",
  SIGN_IN_FAILED: "De naam of het wachtwoord klopt niet.",
  TOKEN_NOT_FOUND: "Deze bot heeft dat token niet.",
  TOO_MANY_ACCOUNTS: ({ seconds }) =>
    `Er zijn te veel nieuwe accounts vanaf dit adres. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  TOO_MANY_BOTS: ({ most }) => `Een account kan hoogstens ${most} bots hebben. Verwijder er eerst een.`,
  TOO_MANY_HOUSE_BOTS: ({ most }) => `Je kunt hoogstens ${most} huisbots toevoegen. Verwijder er eerst een.`,
  TOO_MANY_BOT_TOKENS: ({ most }) => `Een bot kan hoogstens ${most} tokens hebben. Trek er eerst een in.`,
  TOO_MANY_CHANGES: ({ seconds }) =>
    `Dit account is te vaak gewijzigd. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  TOO_MANY_SIGN_INS: ({ seconds }) =>
    `Er zijn te veel inlogpogingen mislukt. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  WRONG_PASSWORD: "Het wachtwoord klopt niet.",
};
