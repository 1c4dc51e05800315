import type { TablesRefusals } from "../../../api/refusals/tables.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const tables: Partial<RefusalTexts<TablesRefusals>> = {
  ALREADY_AT_TABLE: ({ name }) => `${name} has a seat at this table already.`,
  ALREADY_CHALLENGED: ({ name }) => `${name} has not yet answered your other challenge.`,
  CHALLENGE_TOO_SOON: ({ name, seconds }) =>
    `${name} did not accept your last challenge. Try again in ${waitText(seconds, "en")}.`,
  OPPONENT_UNAVAILABLE: "One of the players is banned or deleted, and cannot play.",
  TOO_MANY_REMARKS: ({ seconds }) => `You have said a lot. Try again in ${waitText(seconds, "en")}.`,
  TOO_MANY_TABLES: ({ seconds }) =>
    `That was too many new tables and challenges. Try again in ${waitText(seconds, "en")}.`,
};
