import type { reasons as english } from "../en/reasons";

export const reasons: typeof english = {
  reasons: {
    ofHint: (phrase) => `Die beurt ${phrase}.`,
    contract: (prestige) => `het contract van ${prestige} ${prestige === 1 ? "Statuspunt" : "Statuspunten"}`,
    wins: "wint het spel",
    reachesTarget: (prestige) => `haalt ${prestige}, zodat dit de laatste ronde is`,
    fulfilsFirst: (contract, rival) => `vervult ${contract} voordat ${rival} dat kan`,
    fulfils: (contract) => `vervult ${contract}`,
    keeps: (contract) => `houdt ${contract}`,
    prepares: (resources, level, contract, turns) =>
      `laat ${resources} op niveau ${level} liggen, zodat ${contract} ${turns === 1 ? "de volgende beurt" : `over ${turns} beurten`} lukt`,
    upgrades: (diver) => `geeft de ${diver} uitrusting`,
    improvesMechanic: (range) => `verbetert de Monteur tot een bereik van ${range}`,
    improvesHacker: (count) => `verbetert de Hacker, zodat de Sleutelfiches al bij ${count} terugkomen`,
    explores: (level, amounts) =>
      `legt een Beloningsfiche op niveau ${level}, dat daar bij elk contract ${amounts} extra geeft`,
    draws: "trekt een contract dat niemand kan afpakken",
    savesForUpgrade: (amounts, diver) =>
      `houdt ${amounts} over, genoeg om de ${diver} de volgende beurt uitrusting te geven`,
    gathers: (level, resources) => `brengt niveau ${level} op ${resources}`,
    gains: (amounts) => `levert ${amounts} op`,
    endsWithMore: (amounts) => `houdt ${amounts} meer over`,
    clearsKeys: "haalt de Sleutelfiches terug van de Hacker",
    placesDiver: (diver, level) => `heeft de ${diver} op niveau ${level} klaarstaan voor de volgende beurt`,
    holds: (amounts) => `eindigt met ${amounts}`,
  },
};
