import type { MailRefusals } from "../../../api/refusals/mail.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const mail: Partial<RefusalTexts<MailRefusals>> = {
  TOO_MANY_MAILS: ({ seconds }) => `Too many e-mails have been asked for. Try again in ${waitText(seconds, "en")}.`,
};
