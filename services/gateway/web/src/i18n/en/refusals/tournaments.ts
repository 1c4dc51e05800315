import type { TournamentsRefusals } from "../../../api/refusals/tournaments.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const tournaments: Partial<RefusalTexts<TournamentsRefusals>> = {
  SETTING_FIXED: "One of these settings can no longer change. Reload the page.",
};
