// The Dutch texts. The game's words are those of the Dutch rulebook.
import type { Messages } from "./en";

export const nl: Messages = {
  languageName: "Nederlands",

  common: {
    language: "Taal",
    loading: "Laden…",
    retry: "Opnieuw proberen",
    cancel: "Annuleren",
    close: "Sluiten",
    offline: "Geen verbinding met de server. Opnieuw verbinden…",
    unreachable: "De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.",
    failed: "Er ging iets mis. Probeer het opnieuw.",
    deletedPlayer: "Oud-speler",
    bot: "bot",
    houseBots: { random: "Lukrake bot", easy: "Makkelijke bot", medium: "Gemiddelde bot", hard: "Sterke bot" },
  },

  ratings: {
    unrated: {
      notRequested: "Dit is een vriendschappelijk spel: het telt niet mee voor de rating.",
      sharedSeats: "Dit spel telt niet mee voor de rating, omdat één account meerdere plaatsen bezet.",
      onlyHouseBots: "Dit spel telt niet mee voor de rating, omdat er alleen huisbots meespelen.",
      edition: "Dit spel telt niet mee voor de rating: deze server telt deze editie niet mee.",
      variant: "Dit spel telt niet mee voor de rating: deze server telt de variant van de ontwerper niet mee.",
      advancedSponsors: "Dit spel telt niet mee voor de rating: deze server telt gevorderde Sponsortegels niet mee.",
      aborted: "Dit spel telt niet mee voor de rating, omdat het is afgebroken.",
      tooShort: "Dit spel telt niet mee voor de rating, omdat het in de eerste rondes is opgegeven.",
      voided: "Dit spel telt niet mee voor de rating, omdat de beheerder de uitslag ongeldig heeft verklaard.",
      noWeight:
        "Dit spel telt niet mee voor de rating: spellen met gasten, of steeds tussen dezelfde spelers, tellen weinig of niet.",
    },
    discounts: {
      guestOpponent: "een tegenstander een gast is",
      repeatedOpponent: "ze elkaar de laatste tijd vaak troffen",
      sameAuthor: "een bot zijn eigen maker of een bot van dezelfde maker treft",
      newcomerLeft: "een nieuwkomer het spel verliet",
    },
    countsFor: (name, share, causes) => `Voor ${name} telt het voor ${share}, omdat ${causes}.`,
    rated: "Dit spel telt mee voor de rating.",
    minRounds: (round) => `Dat vervalt als het vóór ronde ${round} wordt opgegeven.`,
  },

  refusals: {},

  // The match page, the end screen and the guided game.
  table: {},
};
