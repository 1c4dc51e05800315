import type { AccountsRefusals } from "../../../api/refusals/accounts.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const accounts: Partial<RefusalTexts<AccountsRefusals>> = {
  BAD_TOKEN: "You are no longer signed in. Please sign in again.",
  BOT_NOT_FOUND: ({ name }) => `There is no bot “${name}”.`,
  NAME_CHARACTER: "A name or a label cannot have invisible characters, direction marks or piled-up accents.",
  NAME_TAKEN: ({ name }) => `The name "${name}" is taken, or looks too much like one that is. Choose another.`,
  TOO_MANY_ACCOUNTS: ({ seconds }) =>
    `Too many new accounts have come from this address. Try again in ${waitText(seconds, "en")}.`,
  TOO_MANY_CHANGES: ({ seconds }) =>
    `This account has been changed too often. Try again in ${waitText(seconds, "en")}.`,
  TOO_MANY_SIGN_INS: ({ seconds }) =>
    `There have been too many attempts to sign in. Try again in ${waitText(seconds, "en")}.`,
};
