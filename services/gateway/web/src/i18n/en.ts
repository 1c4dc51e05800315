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
    houseBots: { random: "Random bot", easy: "Easy bot", medium: "Medium bot", hard: "Hard bot" },
  },

  ratings: {
    unrated: {
      notRequested: "This is a friendly game: it does not count for ratings.",
      sharedSeats: "This game does not count for ratings, because one account holds several seats.",
      onlyHouseBots: "This game does not count for ratings, because only house bots play.",
      edition: "This game does not count for ratings: this server does not rate its edition.",
      variant: "This game does not count for ratings: this server does not rate the designer’s variant.",
      advancedSponsors: "This game does not count for ratings: this server does not rate advanced sponsors.",
      aborted: "This game does not count for ratings, because it was aborted.",
      tooShort: "This game does not count for ratings, because it was given up in its first rounds.",
      voided: "This game does not count for ratings, because the operator voided its result.",
      noWeight:
        "This game does not count for ratings: games with guests, or between the same players again and again, count for little or nothing.",
    },
    discounts: {
      guestOpponent: "an opponent is a guest",
      repeatedOpponent: "they have met often lately",
      sameAuthor: "a bot meets its own author or a bot of the same author",
      newcomerLeft: "a newcomer left the game",
    },
    countsFor: (name: string, share: string, causes: string) =>
      `For ${name} it counts for ${share}, because ${causes}.`,
    rated: "This game counts for ratings.",
    minRounds: (round: number) => `It does not if it is given up before round ${round}.`,
  },

  // Texts for the server's refusals by reason, with {name} for an argument. The server's own sentence is English.
  refusals: {} as Record<string, string>,

  // The match page, the end screen and the guided game.
  table: {},
};

export type Messages = typeof en;
