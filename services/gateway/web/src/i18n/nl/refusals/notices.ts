import type { NoticesRefusals } from "../../../api/refusals/notices.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const notices: RefusalTexts<NoticesRefusals> = {
  NOTICES_OFF: "Meldingen staan uit op deze server.",
  PUSH_ADDRESS_REFUSED: "Deze server kan de pushdienst van deze browser niet bereiken.",
  BAD_WEBHOOK_NAME: "De naam van een webhook heeft 1 tot 32 tekens uit a-z, 0-9, - en _.",
  TOO_MANY_WEBHOOKS: ({ most }) => `Een server kan hoogstens ${most} webhooks hebben. Verwijder er eerst een.`,
  WEBHOOK_ADDRESS_REFUSED: "Het adres moet een openbare URL zijn die met https:// begint, zonder gebruikersnaam.",
  WEBHOOK_NAME_TAKEN: ({ name }) => `Er is al een webhook die ${name} heet.`,
  WEBHOOK_NOT_FOUND: ({ name }) => `Er is geen webhook die ${name} heet.`,
  WEBHOOKS_NEED_SCORING: "De dienst notify kan de uitslagen niet lezen: start hem met --scoring-at.",
};
