import type { TablesRefusals } from "../../../api/refusals/tables.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const tables: RefusalTexts<TablesRefusals> = {
  ALREADY_AT_TABLE: ({ name }) => `${name} heeft al een plaats aan deze tafel.`,
  ALREADY_CHALLENGED: ({ name }) => `${name} heeft nog niet op je andere uitdaging geantwoord.`,
  BAD_PLAYER_COUNT: ({ players }) => `Een spel heeft 2, 3 of 4 spelers, geen ${players}.`,
  BAD_RATING_RANGE: ({ most }) =>
    `Een rating ligt tussen 0 en ${most}, en de laagste kan niet boven de hoogste liggen.`,
  BOT_BUSY: ({ name, capacity }) => `De bot ${name} speelt al zoveel spellen als hij aankan (${capacity}).`,
  BOT_OFFLINE: ({ name }) => `De bot ${name} is niet verbonden.`,
  BOT_SHARE_TAKEN: ({ name, most }) =>
    `Je speelt al zoveel spellen met de bot ${name} als één speler mag (${most}). Maak er eerst een af.`,
  BOT_TAKES_NO_SLOW_GAMES: ({ name }) =>
    `De bot ${name} speelt één spel tegelijk, en doet daarom niet mee aan langzame spellen.`,
  CHALLENGE_TOO_SOON: ({ name, seconds }) =>
    `${name} nam je vorige uitdaging niet aan. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  HOST_ONLY: "Alleen de tafelhouder mag dit doen.",
  MEMBERS_ONLY: "Deze tafel is voor leden: spelers die hun account een wachtwoord hebben gegeven.",
  NOT_AT_TABLE: "Je zit niet aan deze tafel.",
  NOT_CHALLENGED: "Deze tafel houdt geen plaats voor je vrij.",
  NOT_ENOUGH_SEATS: ({ asked, free }) => `Er zijn ${asked} plaatsen gevraagd, en de tafel heeft er ${free} vrij.`,
  NO_SUCH_SEAT: ({ players, number }) => `De tafel heeft plaatsen 1 tot en met ${players}, en geen plaats ${number}.`,
  NO_TICKET: "Je staat niet in de wachtrij.",
  OPPONENT_UNAVAILABLE: "Een van de spelers is verbannen of verwijderd, en kan niet spelen.",
  OWN_SEAT: "Dit is je laatste plaats hier. Verlaat dan de tafel.",
  RATED_SHARED_SEATS: "Eén account kan alleen meerdere plaatsen bezetten als het spel niet voor de rating telt.",
  RATING_TOO_HIGH: ({ rating, most }) => `Deze tafel is voor ratings tot en met ${most}, en de jouwe is ${rating}.`,
  RATING_TOO_LOW: ({ rating, least }) => `Deze tafel is voor ratings vanaf ${least}, en de jouwe is ${rating}.`,
  RATING_UNCHECKED: "Deze tafel vraagt om een rating, en die is nu niet op te zoeken. Probeer het opnieuw.",
  SEAT_HELD: "De tafelhouder heeft die plaats niet voor anderen opengesteld.",
  TABLE_CLOSED: "De tafel is gesloten.",
  TABLE_FULL: ({ players }) => `De tafel is vol (${players} van ${players}).`,
  TABLE_NOT_FOUND: "Die tafel bestaat niet.",
  TABLE_STARTED: "Het spel aan deze tafel is al begonnen.",
  TOO_MANY_OPEN_TABLES: ({ most }) => `Je wacht al aan ${most} tafels. Verlaat er eerst een.`,
  TOO_MANY_REMARKS: ({ seconds }) => `Je hebt veel gezegd. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  TOO_MANY_SEATS: ({ asked, players }) =>
    `Er zijn ${asked} plaatsen gevraagd, met de jouwe erbij, en de tafel heeft er ${players}.`,
  TOO_MANY_TABLES: ({ seconds }) =>
    `Dat waren te veel nieuwe tafels en uitdagingen. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
};
