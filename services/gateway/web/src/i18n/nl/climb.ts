import type { climb as english } from "../en/climb";

export const climb: typeof english = {
  climb: {
    next: (bot) => `Versla de ${bot.toLowerCase()}`,
    offer: (rating) => `Je volgende tegenstander, met rating ${rating}. Het spel telt mee.`,
    done: "Je hebt de meesterlijke bot verslagen",
    again: "Daag hem opnieuw uit, voor rating.",
    progress: (beaten, all) => `${beaten} van de ${all} bots verslagen`,
    allBots: "Alle bots",
    beaten: "Verslagen",
    upNext: "Nu te verslaan",
    lessons: "Vijf lessen",
    lessonsText: "Wat de sterke bot wel doet, en beginners niet.",
  },
};
