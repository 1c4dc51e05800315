import type { RatingsRefusals } from "../../../api/refusals/ratings.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const ratings: Partial<RefusalTexts<RatingsRefusals>> = {};
