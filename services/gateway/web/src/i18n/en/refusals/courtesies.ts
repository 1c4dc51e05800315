import type { CourtesiesRefusals } from "../../../api/refusals/courtesies.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const courtesies: Partial<RefusalTexts<CourtesiesRefusals>> = {
  NOTE_CHANGED: "These notes were changed on another device.",
};
