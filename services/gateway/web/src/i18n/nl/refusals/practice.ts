import type { PracticeRefusals } from "../../../api/refusals/practice.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitUntilText } from "../../wait";

export const practice: RefusalTexts<PracticeRefusals> = {
  DAILY_IS_SECRET: ({ until }) =>
    `De kaarten van het spel van de dag zijn nog geheim. Dit spel en de analyse gaan over ${waitUntilText(until, "nl")} open, als iedereen klaar is.`,
  NOTHING_TO_PLAY: "In die stelling is het spel voorbij. Kies een eerdere zet.",
  NOTHING_TO_TAKE_BACK: "Je hebt in dit spel nog geen zet gedaan.",
  NO_TAKING_BACK: "Een beurt terugnemen kan alleen in een oefenspel.",
  PRACTICE_OFF: "Oefenen staat uit op deze server.",
  TAKEN_BACK: "In dit spel is een beurt teruggenomen, en vanaf daar ging het verder als een ander spel.",
};
