import type { MailRefusals } from "../../../api/refusals/mail.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const mail: RefusalTexts<MailRefusals> = {
  BAD_MAIL_ADDRESS: "Dat is geen e-mailadres, zoals ada@example.org.",
  BAD_MAIL_LINK: "Deze link is verlopen of al gebruikt, of het wachtwoord of het adres is sindsdien gewijzigd.",
  MAIL_ADDRESS_FULL: ({ most }) =>
    `Een adres kan bij hoogstens ${most} accounts horen. Verwijder het eerst bij een ervan.`,
  MAIL_OFF: "Deze server verstuurt geen e-mail.",
  NO_MAIL_ADDRESS: "Bevestig eerst een e-mailadres.",
  TOO_MANY_MAILS: ({ seconds }) =>
    `Er zijn te veel e-mails gevraagd. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
};
