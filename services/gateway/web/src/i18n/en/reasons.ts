export const reasons = {
  // What a turn achieves. Each phrase begins with its verb.
  reasons: {
    ofHint: (phrase: string) => `That turn ${phrase}.`,
    contract: (prestige: number) => `the ${prestige}-prestige contract`,
    wins: "wins the game",
    reachesTarget: (prestige: string) => `reaches ${prestige}, which makes this round the last`,
    fulfilsFirst: (contract: string, rival: string) => `fulfils ${contract} before ${rival} can`,
    fulfils: (contract: string) => `fulfils ${contract}`,
    keeps: (contract: string) => `keeps ${contract}`,
    prepares: (resources: string, level: number, contract: string, turns: number) =>
      `leaves ${resources} on level ${level}, so ${contract} comes ${turns === 1 ? "next turn" : `in ${turns} turns`}`,
    upgrades: (diver: string) => `upgrades the ${diver}`,
    improvesMechanic: (range: number) => `improves the Mechanic to a range of ${range}`,
    improvesHacker: (count: number) => `improves the Hacker, so the keys come back at ${count}`,
    explores: (level: number, amounts: string) =>
      `puts a reward token on level ${level}, which adds ${amounts} to each contract there`,
    draws: "draws a contract that no rival can take",
    savesForUpgrade: (amounts: string, diver: string) => `leaves ${amounts}, enough to upgrade the ${diver} next turn`,
    gathers: (level: number, resources: string) => `brings level ${level} to ${resources}`,
    gains: (amounts: string) => `gains ${amounts}`,
    endsWithMore: (amounts: string) => `ends with ${amounts} more`,
    clearsKeys: "gets the keys back from the Hacker",
    placesDiver: (diver: string, level: number) => `has the ${diver} ready on level ${level} for the next turn`,
    holds: (amounts: string) => `ends with ${amounts} in hand`,
  },
};
