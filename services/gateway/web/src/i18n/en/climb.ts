export const climb = {
  climb: {
    next: (bot: string) => `Beat the ${bot.toLowerCase()}`,
    offer: (rating: number) => `Your next opponent, rated ${rating}. The game counts for your rating.`,
    done: "You have beaten the master bot",
    again: "Start another rated game against it.",
    progress: (beaten: number, all: number) => `${beaten} of ${all} bots beaten`,
    allBots: "All bots",
    beaten: "Beaten",
    upNext: "Next to beat",
    lessons: "Five lessons",
    lessonsText: "What the hard bot does, and beginners do not.",
  },
};
