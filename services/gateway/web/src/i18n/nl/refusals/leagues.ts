import type { LeaguesRefusals } from "../../../api/refusals/leagues.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const leagues: RefusalTexts<LeaguesRefusals> = {
  BARRED_FROM_LEAGUE: "De organisator heeft je van deze competitie uitgesloten.",
  LEAGUE_BY_INVITATION: "Deze competitie is op uitnodiging. Vraag de organisator om de link.",
  LEAGUE_CLOSED: "De competitie is gestopt, en krijgt geen volgend seizoen.",
  LEAGUE_FULL: ({ most }) => `De competitie is vol, met ${most} leden.`,
  LEAGUE_NEEDS_SLOW_CLOCK:
    "De spellen van een competitie beginnen terwijl de spelers weg zijn. Kies dus een klok met uren of dagen per beurt.",
  LEAGUE_NOT_FOUND: "Die competitie bestaat niet.",
  LEAGUE_PAUSED: "Het volgende seizoen is uitgesteld. Hervat de competitie eerst.",
  NOT_AN_ORGANISER: ({ name }) => `${name} is geen organisator. Een moderator kan iemand aanstellen.`,
  NOT_IN_DIVISION: "Dit is een divisie van een competitie. Nieuwe leden beginnen in het volgende seizoen.",
  NOT_YOUR_LEAGUE: "Alleen de organisator van deze competitie mag dit doen.",
  ORGANISER_FULLY_BOOKED: ({ name, most }) =>
    `${name} leidt er al ${most}, en meer kan een organisator er niet leiden.`,
  SEASON_UNDER_WAY: ({ season }) => `Seizoen ${season} is nog bezig.`,
  TOO_FEW_MEMBERS: ({ least }) => `Een seizoen heeft minstens ${least} leden nodig.`,
  TOO_MANY_BARRED: ({ most }) => `Er zijn al ${most} accounts uitgesloten. Laat er eerst een weer toe.`,
  TOO_MANY_LEAGUES: ({ most }) => `Je leidt al ${most} competities. Stop er eerst een.`,
};
