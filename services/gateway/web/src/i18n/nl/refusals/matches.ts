import type { MatchesRefusals } from "../../../api/refusals/matches.gen";
import type { RefusalTexts } from "../../refusalTexts";

export const matches: RefusalTexts<MatchesRefusals> = {
  BAD_RECORD: ({ detail }) => `Dit verslag kan niet worden nagespeeld. De server meldt: ${detail}`,
  BOTS_BUSY: "De bots hebben te veel aan hun hoofd. Probeer het zo opnieuw.",
  EDITION_NOT_FOUND: ({ edition }) => `Deze server heeft geen editie ‘${edition}’.`,
  GAME_NOT_FINISHED: "Dit verslag stopt vóór het einde, en alleen afgelopen spellen worden geanalyseerd.",
  MATCH_ID_MISSING: "Er is geen spel opgegeven.",
  MATCH_NOT_FOUND: ({ match_id }) => `Er is geen spel ‘${match_id}’.`,
  MATCH_NOT_OVER: "Dit kan pas als het spel is afgelopen.",
  MATCH_OVER: "Dit spel is afgelopen.",
  MOVE_COUNT: ({ least, most, count }) => `Stuur ${least} tot ${most} zetten, geen ${count}.`,
  MOVE_MUST_BE_LAST: ({ move }) => `Na ‘${move}’ kan in hetzelfde verzoek geen zet meer volgen.`,
  MOVE_REVEALS: ({ move }) => `‘${move}’ onthult iets, dus je kunt die zet wel doen maar niet vooraf bekijken.`,
  NOT_A_PLAYER: "Je speelt niet mee in dit spel.",
  NOT_YOUR_SEAT: ({ seat }) => `Plaats ${seat} is niet van jou.`,
  NOT_YOUR_TURN: ({ seat }) => `Het is niet jouw beurt: speler ${seat} is aan zet.`,
  NO_GAME_NAMED: "Voor een analyse is een spel of een verslag nodig.",
  NO_HINTS: "Hints zijn er alleen in spellen tegen bots die niet voor de rating tellen.",
  NO_HOUSE_TURN: "Dit spel wacht niet op die huisbot.",
  SEAT_NEEDED: "Je hebt meerdere plaatsen. Geef aan welke opgeeft.",
  TIME_RAN_OUT: "Je tijd was om, dus deze beurt wordt voor je gespeeld.",
  TURN_IS_OVER: "Je beurt is hiermee af, dus er valt niets meer aan te raden.",
  WRONG_SEQ: "Het spel is intussen verder gegaan. Bekijk de nieuwe stand.",
  YOU_LEFT: "Je hebt dit spel verlaten.",
};
