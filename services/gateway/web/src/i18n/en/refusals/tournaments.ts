import type { TournamentsRefusals } from "../../../api/refusals/tournaments.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const tournaments: Partial<RefusalTexts<TournamentsRefusals>> = {};
