import type { PracticeRefusals } from "../../../api/refusals/practice.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitUntilText } from "../../wait";

export const practice: Partial<RefusalTexts<PracticeRefusals>> = {
  DAILY_IS_SECRET: ({ until }) =>
    `The cards of the daily deal are still secret. This game and its review open in ${waitUntilText(until, "en")}, when everybody has finished.`,
  TAKEN_BACK: "A turn of this game was taken back, and it went on from there as another game.",
};
