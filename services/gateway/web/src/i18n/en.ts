// The English texts. Their shape is the type that every other language must fill.

export const en = {
  languageName: "English",

  common: {
    language: "Language",
    loading: "Loading…",
    retry: "Try again",
    cancel: "Cancel",
    close: "Close",
    offline: "No connection to the server. Reconnecting…",
    unreachable: "The server cannot be reached. Check your connection and try again.",
    failed: "Something went wrong. Please try again.",
    deletedPlayer: "Former player",
    bot: "bot",
  },

  // Texts for the server's refusals by reason, with {name} for an argument. The server's own sentence is English.
  refusals: {} as Record<string, string>,

  // The match page, the end screen and the guided game.
  table: {},
};

export type Messages = typeof en;
