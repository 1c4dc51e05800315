export const lessons = {
  lessons: {
    lead: "You know the rules. This is what the hard bot does, and a beginner does not.",
    method: (games: number) =>
      `Each figure is the average for one game, over ${games} games between the hard bot, thinking briefly, and the easy bot, which plays like a beginner. It shows what the winner does, and not what the habit is worth.`,
    each: {
      tokens: {
        title: "Give one level two green tokens",
        text: "A green token pays 1 prestige for every contract on its level, for the rest of the game. Explore early, choose a token for its back rather than its front, and then fulfil your contracts there.",
        picture: "With two green tokens on its level, a contract for 2 prestige gives 4.",
        measure: "Prestige from the backs of tokens",
      },
      twice: {
        title: "Follow the sponsor that doubles",
        text: "A diver who works twice saves you a whole turn. Look at that sponsor’s level first, and bring the right diver there with a battery. An X key moves the sponsor one level down before it works, so aim just below it.",
        picture: "An X key, the sponsor that doubles and the metal diver put two metal on a level.",
        measure: "Turns with the sponsor that doubles",
      },
      deep: {
        title: "Go deep for the big contracts",
        text: "Levels 1 and 2 hold only three resources, and every contract for 4 or 5 prestige needs more. Build on level 3 or deeper, and think twice before a small contract takes away half of a big one.",
        picture: "Level 2 is full with three resources. Level 4 has the four that a contract for 4 prestige needs.",
        measure: "Contracts fulfilled for 4 or 5 prestige",
      },
      leftovers: {
        title: "Take only what you will spend",
        text: "A contract is paid from one level, and what is left at the end scores nothing. Before you take a resource, name the contract that it is for. If there is none, another key is usually better.",
        picture: "The three resources of a contract lie on three different levels, and give no prestige.",
        measure: "Resources left over at the end",
      },
      hand: {
        title: "Look at the public contracts first",
        text: "Drawing takes your spy’s turn, while three contracts lie there for free. Draw when none of them fits, or a rival will get there first, and keep a card that one of your levels can nearly pay.",
        picture: "Three public contracts, for 2, 3 and 3 prestige.",
        measure: "Contracts still in hand at the end",
      },
    },
  },
};
