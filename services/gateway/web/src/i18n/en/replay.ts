export const replay = {
  replay: {
    title: "Replay",
    open: "Open a game record",
    openLead:
      "Step through a record from any Otys server or from the arena. The server keeps only its review, which names no player.",
    choose: "Choose a record, or drop it here",
    tooLarge: "That file is too large to be a game record.",
  },
};
