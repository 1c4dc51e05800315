import type { GeneralRefusals } from "../../../api/refusals/general.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const general: Partial<RefusalTexts<GeneralRefusals>> = {
  BAD_PAGE_TOKEN: "This page does not belong to this list. Start again from the top.",
  SIGN_IN_REQUIRED: "Please sign in first.",
  TOKEN_REVOKED: "You were signed out. Please sign in again.",
};
