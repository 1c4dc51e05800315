import type { ModerationRefusals } from "../../../api/refusals/moderation.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const moderation: Partial<RefusalTexts<ModerationRefusals>> = {
  ACCOUNT_MUTED: ({ seconds }) => `A moderator has muted you. That ends in ${waitText(seconds, "en")}.`,
  ACCOUNT_SUSPENDED: ({ seconds }) => `This account is banned. That ends in ${waitText(seconds, "en")}.`,
};
