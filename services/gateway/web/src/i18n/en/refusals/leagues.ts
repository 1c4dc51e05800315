import type { LeaguesRefusals } from "../../../api/refusals/leagues.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const leagues: Partial<RefusalTexts<LeaguesRefusals>> = {};
