import type { ModerationRefusals } from "../../../api/refusals/moderation.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const moderation: RefusalTexts<ModerationRefusals> = {
  ACCOUNT_MUTED: ({ seconds }) => `Een moderator heeft je gedempt. Dat eindigt over ${waitText(seconds, "nl")}.`,
  ACCOUNT_SUSPENDED: ({ seconds }) => `Dit account is verbannen. Dat eindigt over ${waitText(seconds, "nl")}.`,
  AWAITS_RECOVERY:
    "Het wachtwoord van dit account is gewist. Het kan pas een rol krijgen als er een nieuw is ingesteld.",
  BACKUP_FAILED: ({ detail }) => `De back-up is niet gelukt: ${detail}`,
  BAD_OPERATOR_LINK: "Deze link is gebruikt, vervangen of verlopen. ‘otys admin operator-link’ maakt een nieuwe.",
  MODERATOR_ONLY: "Alleen een moderator mag dit doen.",
  NOT_IN_THAT_GAME: "Die speler doet niet mee aan dit spel.",
  NOTHING_SAID: "Er is geen bericht van die speler aan jou.",
  OUTRANKED: "Alleen een beheerder mag dit doen bij een moderator of beheerder, of bij hun bots.",
  OWN_ACCOUNT: "Dit kun je niet bij je eigen account doen.",
  OWN_GAME: "Jij of je bot speelde mee in dit spel. Laat het over aan een andere moderator.",
  OWN_OPPONENT:
    "Jij of je bot speelt nu tegen deze speler. Kies voorlopig voor dempen, of laat het over aan een andere moderator.",
  REPORT_CLOSED: "Iemand anders heeft dit rapport al gesloten.",
  REPORT_NOT_FOUND: "Dit rapport bestaat niet.",
  TOO_MANY_REPORTS: ({ seconds }) => `Je hebt veel gerapporteerd. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  WARNING_EMPTY: "Een waarschuwing heeft een tekst nodig, die de speler te lezen krijgt.",
};
