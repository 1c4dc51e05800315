import type { planning as english } from "../en/planning";

export const planning: typeof english = {
  planning: {
    title: "Vooruitdenken",
    none: "Geen.",
    raceHint: "Wat elke speler nog mist, op het niveau dat er het dichtst bij is.",
    handHint: "Wat je nog mist.",
    ready: "compleet",
    lacks: (resources) => `Mist ${resources}`,
    anyKind: "een nieuwe soort",
    inTheWay: (count) => `${count} in de weg`,
    outOfReach: "past op geen enkel niveau",
    discards: "Aflegstapel",
    discardsHint: "De oudste eerst. Als de stapel op is, komen ze in deze volgorde terug.",
    deck: "Bekende kaarten in de stapel",
    deckHint: (cards) =>
      `Deze legde je onder de stapel, of zag je erin gaan. Het getal is de plaats van bovenaf, van de ${cards}.`,
    drawnByOthers: "Sindsdien door anderen getrokken",
    drawnByOthersHint: "Elke kaart zit nu in een hand, of ligt weer onder de stapel.",
    unseenContracts: "Nog niet geziene kaarten",
    unseenContractsHint: "Ze liggen in de stapel, of een andere speler heeft ze.",
    unseenRewards: "Nog niet geziene fiches",
    unseenRewardsHint: "Ze zitten in de buidel.",
    covered: "Wat je van de stapel weet, zie je zodra je het scherm voor je beurt hebt overgenomen.",
  },
  trial: {
    start: "Probeer een beurt",
    key: "Proefbeurt: speel een Sleutelfiche",
    meanwhile: (name) => `Telt niet: ${name} is aan zet.`,
    over: "Zo zou de beurt eindigen",
    hidden: "Dan komt er iets verborgens boven, dus hier stopt een proefbeurt.",
    cutShort: "De tafel is veranderd, en de rest van je proefbeurt kan niet meer.",
    stop: "Stop met proberen",
    use: "Begin zoals je proefbeurt",
  },
};
