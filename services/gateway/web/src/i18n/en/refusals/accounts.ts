import type { AccountsRefusals } from "../../../api/refusals/accounts.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const accounts: Partial<RefusalTexts<AccountsRefusals>> = {
  BAD_TOKEN: "You are no longer signed in. Please sign in again.",
};
