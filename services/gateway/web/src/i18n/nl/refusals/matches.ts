import type { MatchesRefusals } from "../../../api/refusals/matches.gen";
import type { RefusalTexts } from "../../refusalTexts";

function whatIsWrong({ problem, line, field, move }: Record<MatchesRefusals["BAD_RECORD"], string>): string {
  const where = Number(line) > 0 ? ` (regel ${line})` : "";
  const sentences: Record<string, string | undefined> = {
    empty: "Het bestand is leeg.",
    too_large: "Het bestand is te groot.",
    not_text: "Het bestand is geen platte tekst. Sla het op als JSON of YAML.",
    syntax: `Het bestand is geen geldige JSON of YAML${where}.`,
    edition: "Dit is een editie, geen verslag van een spel.",
    field: field ? `Het onderdeel ‘${field}’ ontbreekt of klopt niet${where}.` : "Dit is geen verslag van een spel.",
    move: `Zet ${move} is onleesbaar of niet toegestaan.`,
    result: "De uitslag in het bestand klopt niet met de zetten.",
  };
  return sentences[problem] ?? "";
}

export const matches: RefusalTexts<MatchesRefusals> = {
  BAD_RECORD: (args) => `Dit verslag kan niet worden nagespeeld. ${whatIsWrong(args)}`,
  BOTS_BUSY: "De bots hebben te veel aan hun hoofd. Probeer het zo opnieuw.",
  EDITION_NOT_FOUND: ({ edition }) => `Deze server heeft geen editie ‘${edition}’.`,
  GAME_NOT_FINISHED: "Dit verslag stopt vóór het einde, en alleen afgelopen spellen worden geanalyseerd.",
  MATCH_ID_MISSING: "Er is geen spel opgegeven.",
  MATCH_NOT_FOUND: "Dit spel bestaat niet. Controleer de link.",
  MATCH_NOT_OVER: "Dit kan pas als het spel is afgelopen.",
  MATCH_OVER: "Dit spel is afgelopen.",
  MOVE_COUNT: "Deze beurt heeft te veel zetten om in één keer te versturen.",
  MOVE_MUST_BE_LAST: "Die zet moet eerst worden verstuurd, voordat je verdergaat.",
  MOVE_REVEALS: "Die zet onthult iets, dus je kunt hem niet eerst uitproberen.",
  NOT_A_PLAYER: "Je speelt niet mee in dit spel.",
  NOT_YOUR_SEAT: "Die plaats is niet van jou.",
  NOT_YOUR_TURN: "Het is niet jouw beurt.",
  NO_GAME_NAMED: "Voor een analyse is een spel of een verslag nodig.",
  NO_HINTS: "Hints zijn er alleen in spellen tegen bots die niet voor de rating tellen.",
  NO_HOUSE_TURN: "Dit spel wacht niet op die huisbot.",
  SEAT_NEEDED: "Je hebt meerdere plaatsen. Geef aan welke opgeeft.",
  TIME_RAN_OUT: "Je tijd was om, dus deze beurt wordt voor je gespeeld.",
  TURN_IS_OVER: "Je beurt is hiermee af, dus er valt niets meer aan te raden.",
  WRONG_SEQ: "Het spel is intussen verder gegaan. Bekijk de nieuwe stand.",
  YOU_LEFT: "Je hebt dit spel verlaten.",
};
