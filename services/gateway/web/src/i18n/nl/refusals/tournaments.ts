import type { TournamentsRefusals } from "../../../api/refusals/tournaments.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const tournaments: RefusalTexts<TournamentsRefusals> = {
  BAD_PLACES: ({ seats }) =>
    `Geef elk van de ${seats} spelers een plaats: 1 plus het aantal spelers ervoor, zoals 1, 1, 3.`,
  BAD_START_TIME: ({ days }) => `Het begin moet tussen nu en over ${days} dagen liggen.`,
  NOT_YOUR_TOURNAMENT: "Alleen de organisator van dit toernooi mag dit doen.",
  NO_SUCH_TOURNAMENT_TABLE: ({ round, table }) => `Ronde ${round} heeft geen spel aan tafel ${table}.`,
  ORGANISER_ONLY: "Alleen een organisator mag dit doen. De beheerder van de server benoemt ze.",
  ROUND_ROBIN_ROUNDS: "Bij ieder tegen ieder ligt het aantal rondes vanzelf vast.",
  ROUND_UNDER_WAY: ({ round }) => `Ronde ${round} is nog bezig.`,
  SIGN_UP_CLOSED: "Het toernooi is begonnen. De organisator kan je nog wel toevoegen.",
  TOO_FEW_ENTRANTS: ({ least }) => `Een toernooi heeft minstens ${least} deelnemers nodig.`,
  TOO_MANY_TOURNAMENTS: ({ most }) =>
    `Je hebt ${most} toernooien die nog niet zijn afgelopen. Rond er eerst een af, of gelast er een af.`,
  TOURNAMENT_BY_INVITATION: "Dit toernooi is op uitnodiging. Vraag de organisator om de code.",
  TOURNAMENT_FOR_BOTS: "Dit toernooi is voor bots, niet voor mensen.",
  TOURNAMENT_FOR_PEOPLE: "Dit toernooi is voor mensen, niet voor bots.",
  TOURNAMENT_FULL: ({ most }) => `Het toernooi is vol (${most} van ${most}).`,
  TOURNAMENT_NOT_FOUND: "Dat toernooi bestaat niet.",
  TOURNAMENT_OVER: "Het toernooi is afgelopen.",
  TOURNAMENT_PAUSED: "Het toernooi is gepauzeerd. Hervat het eerst.",
};
