import type { EditionsRefusals } from "../../../api/refusals/editions.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const editions: RefusalTexts<EditionsRefusals> = {
  BAD_EDITION: "Deze editie kan zo niet worden gebruikt. Controleer de naam, en los de gemarkeerde problemen op.",
  DEFAULT_EDITION_IS_RATED: "De standaardeditie telt altijd voor de rating. Maak eerst een andere de standaard.",
  EDITION_CHANGED: "Deze editie is ergens anders gewijzigd. Laad haar opnieuw.",
  EDITION_HAS_PROBLEMS: "Los eerst de problemen van deze editie op.",
  EDITION_NAME_RESERVED: ({ edition }) =>
    `‘${edition}’ is de naam van de ingebouwde editie, van een bestand in editions/ of van de editie van een speler. Kies een andere.`,
  EDITION_NAME_TAKEN: ({ edition }) =>
    `Er wordt al een editie ‘${edition}’ aangeboden. Vervang die, of kies een andere naam.`,
  EDITION_NOT_SHARED: "Deze editie bestaat niet, of de maker deelt haar niet.",
  EDITION_NOT_STORED: ({ edition }) =>
    `‘${edition}’ is ingebouwd of een bestand in editions/. De rating volgt --rated-editions, en een bestand trek je in door het te verwijderen.`,
  NOT_YOUR_EDITION: "Zo’n editie heb je niet.",
  SHARING_NEEDS_MEMBER: "Stel een wachtwoord in voordat je een editie deelt.",
  TOO_MANY_EDITIONS: ({ most }) => `Er is plaats voor ${most} edities. Verwijder er eerst een.`,
};
