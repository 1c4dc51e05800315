export const rules = {
  rules: {
    title: "How to play",
    lead: "All the rules on one page. They are also at hand beside the board.",
    contents: "Chapters",
    chapters: {
      goal: "The goal",
      turn: "Your turn",
      contracts: "Contracts",
      divers: "Divers",
      sponsors: "Sponsors",
      keys: "Keys and technicians",
      rewards: "Reward tokens",
      store: "The store",
      end: "The end",
      variant: "The designer’s variant",
    },
    goal: (prestige: number) =>
      `Your divers gather metal, plants, fuel and tech on five levels of the sea. Spend them on contracts to earn prestige. When someone reaches ${prestige}, the round is played out and the most prestige wins.`,
    column: (capacities: string) =>
      `Your eight divers form a column: three wait at the surface, and one works on each level. From the top down, your levels hold at most ${capacities} resources.`,
    steps: [
      [
        "Propellers, if you like",
        "Pay 1 battery to move a diver up or down the column, as far as your Mechanic allows. You may do this more than once.",
      ],
      ["Play a key", "It chooses the level on which you act."],
      ["Sponsor", "Use the sponsor beside that level."],
      ["Diver", "Use your diver on that level. You may skip any effect that has a cost or a choice."],
      ["Hacker", "The key goes on your Hacker track. If the track is now full, your keys come back."],
      [
        "Surface",
        "The diver goes to the top of the column, and those above it sink one place. Or pay 1 battery to let it stay.",
      ],
    ] as [name: string, text: string][],
    contracts: (open: number) =>
      `At any moment of your turn you may fulfil one of the ${open} public contracts, or one in your hand, and as many as you can. All its resources must lie on one level, which need not be the one that you played.`,
    fixed: "A fixed contract",
    free: "A free contract",
    upgraded: "Upgraded",
    spying: (cards: number) =>
      `The spy either draws ${cards} contracts, of which you keep one in secret, or copies the diver that a neighbour has on the same level, costs included.`,
    xKeys:
      "An X key opens any level. The sponsors first rotate: each goes one level deeper, and the deepest comes to the top. A neutral X key works once.",
    hacker: (track: string) =>
      `The Hacker returns your keys once this many lie on the track: ${track}. The engineer improves it.`,
    mechanic: (track: string) =>
      `The Mechanic sets how far a propeller moves a diver: ${track}. The engineer improves it.`,
    rewards: (spaces: number) =>
      `The explorer takes one of the two tokens on its level, and you get what its front shows. The token then stays on that level of your board, which has room for ${spaces}.`,
    rewardBack: (gain: string) => `Pays ${gain} for every contract that you fulfil on its level.`,
    store:
      "The trader sells a resource from its level to the store, or buys one to it. The price depends on how many of that kind the store has.",
    inRow: "In the store",
    selling: "Selling gives",
    buying: "Buying costs",
    credits: (count: number) => (count === 1 ? "1 credit" : `${count} credits`),
    end: (prestige: number, lastRound: number) =>
      `The game ends with the round in which someone reaches ${prestige} prestige, and after round ${lastRound} at the latest. The most prestige wins.`,
    ties: (order: string[]) => `A tie goes to ${order.join(", then to ")}.`,
    tiesShare: "Tied players share a place.",
    tieBreaks: {
      credits: "the most credits",
      batteries: "the most batteries",
      resources: "the most resources",
      later_seat: "the later seat",
    },
    variant:
      "A table may choose this. The credits that a spy pays to copy go to the copied player. If the spy then surfaces, the copied diver surfaces too, unless its owner pays 1 battery.",
  },

  ownBox: {
    title: "Your own box",
    playersEdition: (name: string) => `${name} (a player’s edition)`,
    ownOption: (name: string) => `${name} (yours)`,
    neverRated: "Games with a player’s edition are not rated.",
    fromPlayer: (name: string) =>
      `A player entered the tiles, cards and values of “${name}”. The rules page shows them.`,
  },
  differences: {
    title: "Differences from the box",
    lead: "We had only part of the printed rulebook, and none of the cards. This is how we filled the gaps, so your box may differ here.",
    ownEdition: "If you own the game, you can enter its cards and tiles and play with those.",
    otherEdition: (name: string) =>
      `The tiles, cards and values of “${name}” come from this server’s operator. The rules page shows them.`,
    valuesTitle: "House values",
    contracts: (count: number) => `There are ${count} cards. What each asks and pays is our own.`,
    rewards: (count: number, spaces: number) =>
      `There are ${count} tokens, with fronts of our own. Each of your levels has room for ${spaces}.`,
    store: (length: number, selling: string, buying: string) =>
      `A row has ${length} spaces. From an empty row on, selling gives ${selling}. From one resource on, buying costs ${buying} credits.`,
    mechanicTitle: "The Mechanic",
    mechanic: (ranges: string) => `Its ranges are ${ranges}. Only the first is from the rulebook.`,
    limitsTitle: "Limits",
    limits: (most: string) => `The supply never runs out, but you hold at most ${most}.`,
    lastRound: (round: number) => `A game ends after round ${round} at the latest.`,
    tilesTitle: "Tiles that are wholly or partly our own",
    rulesTitle: "House rules",
    rules: [
      ["Propellers", "They are used before the key is played, and cost 1 battery each time."],
      [
        "The Hacker track",
        "It is checked only when a key is put on it. Neutral keys count towards it, and then go back to the supply.",
      ],
      [
        "Exploring",
        "The colony’s space is refilled from the bag. A token for which your level has no room works once and leaves the game.",
      ],
      ["Claiming", "A token that a sponsor lets you use stays in the colony."],
      ["An empty deck", "The discard pile becomes the deck without shuffling, oldest card on top."],
      ["The variant", "Copied divers follow the spy in the order in which they were copied."],
      [
        "From reviews",
        "The order of a turn, the set-up, the Hacker’s counts and sponsors 1 to 3 come from published reviews.",
      ],
    ] as [subject: string, text: string][],
  },
};
