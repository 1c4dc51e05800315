const days = (count: number) => (count === 1 ? "1 day" : `${count} days`);

export const leagues = {
  leagues: {
    title: "Leagues",
    all: "All leagues",
    lead: "Season after season in a division of your own strength. Win it, and you go up.",
    noneOpen: "There is no league yet.",
    noneClosed: "No league has closed.",
    create: "Create league",
    closed: "Closed",
    between: "Between seasons",
    season: (season: number) => `Season ${season}`,
    division: (division: number) => `Division ${division}`,
    seasonAndDivision: (season: number, division: number) => `Season ${season}, division ${division}`,
    divisionsOf: (size: number) => `Divisions of ${size}`,
    members: (count: number) => (count === 1 ? "1 member" : `${count} members`),
    startsAt: (season: number, time: string) => `Season ${season} starts ${time}`,
    startsByHand: "Season 1 starts when the organiser says so",
    paused: (season: number) => `The organiser is holding season ${season} back`,
    lastSeason: "This is the league’s last season",
    endsBy: (time: string) => `Games still running on ${time} are settled as they stand.`,
    calledOff: "Called off, so nobody goes up or down.",
    games: "Games",
    played: "Played",
    up: "goes up",
    down: "goes down",
    newcomer: "new",
    asThingsStand: (season: number) => `Season ${season}, as things stand`,
    joining: (season: number) => `Joining in season ${season}`,
    noMembers: "Nobody has joined yet.",
    tooFew: (least: number) => `A season needs at least ${least} members, and waits until there are.`,
    history: "Past seasons",
    noHistory: "No season has ended yet.",
    champion: "Champion",
    noWinner: "No winner",

    join: "Join the league",
    joinFirst: "Join once, and you play every season until you leave.",
    joinLater: (season: number) => `You start at the bottom in season ${season}, and stay in until you leave.`,
    startsIn: (season: number) => `You start in season ${season}.`,
    playing: (division: number, rank: number) =>
      rank ? `You are number ${rank} in division ${division}.` : `You play in division ${division}.`,
    finished: (season: number, division: number, rank: number) =>
      rank
        ? `You ended season ${season} as number ${rank} in division ${division}.`
        : `You were in division ${division} in season ${season}.`,
    yourGames: "Your games",
    youAreIn: "You are in. You get a notice when your games begin.",
    staying: (season: number) => `Same again: you are in for season ${season}.`,
    notStaying: (season: number) => `You are not in for season ${season}. Your place is kept until it starts.`,
    sameAgain: "Same again",
    leave: "Leave the league",
    leaveText:
      "You play no further season. Games of this season go on. If you come back after the next one has started, you begin at the bottom.",

    about: {
      title: "How it works",
      seasons: (length: number, rest: number) =>
        `You meet everyone in your division. A season ends with its last game, or after ${days(length)}, and the next starts ${days(rest)} later. Whoever misses all their games is out, unless they ask for the same again.`,
      moves: (count: number) =>
        `${count === 1 ? "The best of a division goes up, and the last goes" : `The best ${count} of a division go up, and the last ${count} go`} down. A leaver’s place goes to the next in line, and newcomers start at the bottom.`,
    },

    news: {
      started: (league: string, season: number) => `${league}: season ${season} has begun`,
      placed: {
        stay: (division: number) => `You play in division ${division}.`,
        up: (division: number) => `You have gone up to division ${division}.`,
        down: (division: number) => `You have gone down to division ${division}.`,
      },
      ended: (league: string, season: number) => `${league}: season ${season} is over`,
      champion: "You finished top of the league!",
      ranked: (rank: number, division: number) => `You are number ${rank} in division ${division}.`,
      next: { stay: "", up: "You go up.", down: "You go down, unless a place falls free." },
      lapsed: "To play the next season too, choose “Same again”.",
    },
  },

  trophies: {
    heading: "Trophies",
    place: (rank: number, entrants: number) => `${["Winner", "Second", "Third"][rank - 1] ?? rank} of ${entrants}`,
    title: (season: number) => `Champion of season ${season}`,
    divisionPlace: (rank: number, division: number, season: number) =>
      `${["Winner of", "Second in", "Third in"][rank - 1] ?? rank} division ${division}, season ${season}`,
  },
};
