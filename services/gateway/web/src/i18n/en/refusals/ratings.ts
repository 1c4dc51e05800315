import type { RatingsRefusals } from "../../../api/refusals/ratings.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const ratings: Partial<RefusalTexts<RatingsRefusals>> = {
  BAD_POPULATION: "A leaderboard is of people or of bots.",
  CONFLICTING_QUERY: "Paging, searching and “Around me” cannot be combined.",
  RESULT_NOT_FOUND: "This game has not finished, or does not exist.",
};
