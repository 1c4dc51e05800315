import type { RatingsRefusals } from "../../../api/refusals/ratings.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const ratings: RefusalTexts<RatingsRefusals> = {
  BAD_FEED_CURSOR: ({ after }) => `‘${after}’ is geen plek in de uitslagen.`,
  BAD_POPULATION: "Een ranglijst is van mensen of van bots.",
  BEYOND_THE_FEED: ({ after, end }) => `De uitslagen eindigen bij ${end}, vóór ${after}.`,
  CONFLICTING_QUERY: "Bladeren, zoeken en ‘Rond mij’ kunnen niet tegelijk.",
  RESULT_NOT_FOUND: "Dit spel is nog niet afgelopen, of bestaat niet.",
  SEASON_NOT_FOUND: ({ season }) => `Er is geen seizoen ‘${season}’.`,
  TOO_MANY_ACCOUNT_IDS: ({ most }) => `Vraag hoogstens ${most} accounts tegelijk op.`,
};
