export const tutorial = {
  tutorial: {
    title: "Your first dive",
    you: "You",
    rival: "Rival",
    next: "Next",
    back: "Back one step",
    progress: "Progress",
    followArrow: "In this game, follow the white arrow.",
    warned: "This turns up something hidden, so you could not undo it afterwards. So the game asks first. Go ahead.",
    playForReal: "Play the easy bot",
    lessons: {
      welcome:
        "Welcome to Otys! The old world lies under the sea, and your divers bring up what the colony needs. The most prestige wins. This practice game ends at 9.",
      contracts:
        "Most prestige comes from contracts. This one asks for 2 plants and gives 2 prestige. Point at anything on the board, or hold a finger on it, and it explains itself.",
      levels:
        "You have five levels, each with a diver and room for resources. All that a contract takes must lie on one level. Level 2 has a plant already.",
      firstKey:
        "On your turn you play one key. It sets off that level’s sponsor, on its left, and then your diver, on its right. Play key 2.",
      firstTake: "The sponsor gave you a credit. Now your Plant diver works: take a plant.",
      firstContract:
        "Two plants on one level, so the contract lights up. You may fulfil contracts at any moment of your turn. Touch the card.",
      firstSurface:
        "2 prestige! Now your diver needs air. It surfaces to the back of the boat, and the divers above it each go one place down.",
      twice:
        "Key 2 now waits at your Hacker, so choose another level. The sponsor on level 3 lets a diver work twice. Play key 3.",
      takeOnce: "Take metal.",
      takeAgain: "And once more, thanks to the sponsor.",
      holdBack:
        "This would pay for the contract with the letters, but waiting a turn will earn more. Surface, and see who sinks to level 3.",
      xKey: "Your Explorer! Key 3 is used, but the X key opens any level. It also moves all sponsors one level deeper. Touch the X key, then level 3.",
      explore:
        "For a credit the Explorer takes a reward token. Its front helps you at once, and it then stays on your level. Take the green one.",
      freeContract:
        "Letters let you choose the kinds: A A B is two of one kind and one of another. Your metal and tech fit. Fulfil it.",
      backPaid:
        "That gave 3 prestige: each contract on this level earns 1 extra from a green token. An orange one pays 2 credits. Surface.",
      trader: "Credits pay for your specialists and for upgrades. The Trader can earn some. Play key 4.",
      sell: "The emptier a row of the store, the more it pays and charges. Sell your metal.",
      skip: "The sponsor lets you trade again, but you may decline any effect with a cost or a choice. Skip it.",
      undo: "In a real game you can try moves and undo them. They become final when you end your turn, or turn up something hidden. Surface.",
      spy: "The sponsor on level 5 upgrades your diver there. Play key 5.",
      upgrade: "For 3 credits the Spy gets its better side, and you get 1 prestige. Touch the Spy.",
      draw: "The Spy copies a neighbour’s diver on this level, or draws contracts for you alone. Touch the deck.",
      keep: "A A A is three of one kind, and level 5 has a fuel already. Keep that card.",
      secret: "Nobody else can see or fulfil it. Surface.",
      lastKey: "You have one key left. Play key 1.",
      takeMetal: "The sponsor gave you a neutral key: an X key for one use. Take metal.",
      keysBack:
        "With six keys at the Hacker, they all come back. Your Engineer can make that happen sooner, or improve the Mechanic. Surface.",
      propel:
        "Your rival’s X key moved “twice” to level 5. Before a key, a battery moves a diver as far as the Mechanic shows. Touch the Fuel diver, then the diver below it.",
      deepKey: "Now the right diver meets the right sponsor. That is the heart of Otys. Play key 5.",
      takeFuel: "Take fuel.",
      winningContract: "Three fuel on level 5: fulfil your private contract.",
      lastRound:
        "9 prestige! The round is played out, so that everyone has had as many turns. A battery would let a diver stay down, but there is no need. Surface.",
      done: "You win! A real game goes to {target} prestige, and the book at the top has all the rules. Ready for your first one?",
    },
  },
};
