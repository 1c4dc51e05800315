export const replay = {
  replay: {
    title: "Replay",
    open: "Open a game record",
    openLead:
      "Step through a game of yours, or a record from any Otys server or from the arena. Of a record, the server keeps the review, which names no player, and any game that you play on from it.",
    choose: "Choose a record, or drop it here",
    tooLarge: "That file is too large to be a game record.",
  },
};
