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
  },

  refusals: {},

  // The match page, the end screen and the guided game.
  table: {},
};
