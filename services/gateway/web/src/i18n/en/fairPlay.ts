const games = (count: number) => (count === 1 ? "1 game" : `${count} games`);

export const fairPlay = {
  fairPlay: {
    title: "Fair play",
    hint: "Who plays like the hard bot, and who loses on purpose",
    noProof:
      "These are reasons to look, and never proof. Nobody is banned by them. Watch some games, and ask the player, before you act.",
    turns: "Help from a bot?",
    top: "The best players",
    topText: "How often each plays the very turn that the hard bot would, beside others of about their rating.",
    nobodyRanked: "Nobody is on this leaderboard yet.",
    gamesWith: "Games with",
    allEvidence: "See the evidence",
    findings: {
      measuring: "Being measured",
      tooFewGames: "Too few games to tell",
      tooFewPeers: "Too few others to compare with",
      ordinary: "Nothing unusual",
      high: "More like the bot than others",
      veryHigh: "Far more like the bot than others",
    },
    progress: (done: number, all: number) => `The bot has gone through ${done} of ${games(all)}.`,
    patience: "Running games go first, so it can take some minutes. You can leave and come back.",
    needsGames: (least: number, leastTurns: number, has: number, turns: number) =>
      `It takes ${least} games and ${leastTurns} turns. This player has ${games(has)} and ${turns} ${turns === 1 ? "turn" : "turns"}.`,
    needsPeers: (least: number, has: number) => `It takes ${least} other players with enough games. So far: ${has}.`,
    own: (share: string, turns: number, count: number) =>
      `Played the hard bot’s turn in ${share} of ${turns} turns, over ${games(count)}.`,
    usual: (share: string, rating: number) => `For others rated around ${rating}, ${share} is usual.`,
    short: (share: string, usual: string) => `The bot’s turn: ${share}. Others: ${usual}.`,
    accuracy: (own: string, usual: string) => `Accuracy: ${own}, against ${usual} for the others.`,
    weakerPeers: "Those others are rated much lower. A player who is simply stronger would stand out too.",
    provisional: "This rating is provisional. A strong newcomer would stand out too.",
    notCleared: "Help on only a few turns does not show here.",
    thisPlayer: "This player",
    others: (count: number) => `The ${count} nearest in rating`,
    byGame: "Game by game",
    place: (place: number) => `place ${place}`,
    privateGame: "private game",
    agreed: (agreed: number, turns: number) => `${agreed} of ${turns}`,
    leftOut:
      "Not counted: turns with only one sensible choice, turns that a stand-in played, and games that allow hints.",
    pairs: "Losing on purpose?",
    noMeetings: "Too few games to tell: no two players have met in five rated games in the last half year.",
    noOwnMeetings: "Too few games to tell: this player has met nobody in five rated games in the last half year.",
    noPairs: "No pair stands out.",
    lostTo: (lost: number, all: number) => `lost ${lost} of ${games(all)} to`,
    gain: (points: string, day: string) => `The winner’s rating: ${points}. Last game: ${day}.`,
    lopsided: (expected: number) => `Going by their games against others, you would expect about ${expected} lost.`,
    devoted: (others: number) =>
      others === 0 ? "Plays nobody else." : `Plays hardly anyone else: ${games(others)} against others.`,
    quitting: (left: number, otherLeft: number, others: number) =>
      `Resigned or left ${left} of these games` +
      (others > 0 ? `, and ${otherLeft} of ${others} against others.` : "."),
    mutual: "It goes the other way too: they may be taking turns.",
    couples: "Two friends who only play each other, one much better, look the same.",
  },
};
