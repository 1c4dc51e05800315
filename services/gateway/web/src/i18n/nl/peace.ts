import type { peace as english } from "../en/peace";

export const peace: typeof english = {
  peace: {
    bannedPlayer: "Verbannen speler",
    banEnds: (when) => `De verbanning eindigt op ${when}.`,
    warning: "Een waarschuwing van een moderator",
    understood: "Begrepen",
    mutedUntil: (when) => `Een moderator heeft je gedempt tot ${when}.`,
    contact: "Contact",
    manage: "Beheer",
    moderate: "Modereren",
    moderator: "Moderator",
    operator: "Beheerder",
  },
  report: {
    report: "Rapporteren",
    reportMessage: "Dit bericht rapporteren",
    title: (name) => `${name} rapporteren`,
    what: "Waar gaat het over?",
    name: "De naam",
    messages: "De berichten",
    game: "Dit spel",
    gameElsewhere: "Wil je een spel rapporteren? Open het en tik op de naam van de speler.",
    why: "Wat is er mis?",
    reasons: {
      offensive: "Beledigend",
      harassment: "Lastigvallen",
      spam: "Spam",
      cheating: "Valsspelen",
      unsporting: "Traineren of verpesten",
      other: "Iets anders",
    },
    comment: "Wat moeten de moderators weten? (optioneel)",
    sharesName: "De moderators krijgen de naam zoals die nu is.",
    sharesMessage:
      "De moderators krijgen het bericht van deze speler, en hoogstens vijf eerdere tussen jullie twee. Meer kunnen ze niet lezen.",
    sharesGame: "De moderators kunnen dit spel bekijken, ook als het privé is. Het gesprek kunnen ze niet lezen.",
    notTold: "De speler hoort er niets van.",
    send: "Rapport versturen",
    sent: "Bedankt. Een moderator gaat ernaar kijken.",
  },
};
