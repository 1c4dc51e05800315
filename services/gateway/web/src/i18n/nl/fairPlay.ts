import type { fairPlay as english } from "../en/fairPlay";

const games = (count: number) => (count === 1 ? "1 spel" : `${count} spellen`);

export const fairPlay: typeof english = {
  fairPlay: {
    title: "Eerlijk spel",
    hint: "Wie speelt als de sterke bot, en wie verliest expres",
    noProof:
      "Dit zijn redenen om te kijken, nooit bewijs. Niemand wordt hierdoor verbannen. Bekijk een paar spellen en vraag het de speler voordat je ingrijpt.",
    turns: "Hulp van een bot?",
    top: "De beste spelers",
    topText: "Hoe vaak ieder precies de beurt van de sterke bot speelt, naast anderen met ongeveer dezelfde rating.",
    nobodyRanked: "Er staat nog niemand op deze ranglijst.",
    gamesWith: "Spellen met",
    allEvidence: "Bekijk de aanwijzingen",
    findings: {
      measuring: "Wordt gemeten",
      tooFewGames: "Te weinig spellen om iets te zeggen",
      tooFewPeers: "Te weinig anderen om mee te vergelijken",
      ordinary: "Niets bijzonders",
      high: "Lijkt meer op de bot dan anderen",
      veryHigh: "Lijkt veel meer op de bot dan anderen",
    },
    progress: (done, all) => `De bot heeft ${done} van de ${games(all)} doorgenomen.`,
    patience: "Lopende spellen gaan voor, dus het kan een paar minuten duren. Je kunt later terugkomen.",
    needsGames: (least, leastTurns, has, turns) =>
      `Er zijn ${least} spellen en ${leastTurns} beurten nodig. Deze speler heeft ${games(has)} en ${turns} ${turns === 1 ? "beurt" : "beurten"}.`,
    needsPeers: (least, has) => `Er zijn ${least} andere spelers met genoeg spellen nodig. Tot nu toe: ${has}.`,
    own: (share, turns, count) =>
      `Speelde de beurt van de sterke bot in ${share} van ${turns} beurten, over ${games(count)}.`,
    usual: (share, rating) => `Bij anderen met een rating rond ${rating} is ${share} gewoon.`,
    short: (share, usual) => `De beurt van de bot: ${share}. Anderen: ${usual}.`,
    accuracy: (own, usual) => `Nauwkeurigheid: ${own}, tegen ${usual} bij de anderen.`,
    weakerPeers: "Die anderen hebben een veel lagere rating. Wie gewoon sterker is, valt ook op.",
    provisional: "Deze rating is voorlopig. Een sterke nieuwkomer valt ook op.",
    notCleared: "Hulp bij maar een paar beurten is hier niet te zien.",
    thisPlayer: "Deze speler",
    others: (count) => `De ${count} dichtstbij in rating`,
    byGame: "Per spel",
    place: (place) => `plaats ${place}`,
    privateGame: "privéspel",
    agreed: (agreed, turns) => `${agreed} van ${turns}`,
    leftOut:
      "Niet meegeteld: beurten met maar één zinnige keuze, beurten die een bot overnam en spellen waarin hints mogen.",
    pairs: "Expres verliezen?",
    noMeetings:
      "Te weinig spellen om iets te zeggen: geen twee spelers troffen elkaar het afgelopen halfjaar in vijf spellen voor de rating.",
    noOwnMeetings:
      "Te weinig spellen om iets te zeggen: deze speler trof het afgelopen halfjaar niemand in vijf spellen voor de rating.",
    noPairs: "Er valt geen tweetal op.",
    lostTo: (lost, all) => `verloor ${lost} van de ${games(all)} van`,
    gain: (points, day) => `Rating van de winnaar: ${points}. Laatste spel: ${day}.`,
    lopsided: (expected) => `Afgaand op hun spellen tegen anderen zou je er ongeveer ${expected} verloren verwachten.`,
    devoted: (others) =>
      others === 0 ? "Speelt tegen niemand anders." : `Speelt bijna nooit tegen anderen: ${games(others)}.`,
    quitting: (left, otherLeft, others) =>
      `Gaf op of vertrok in ${left} van deze spellen` +
      (others > 0 ? `, en in ${otherLeft} van de ${others} tegen anderen.` : "."),
    mutual: "Andersom gebeurt het ook: misschien wisselen ze elkaar af.",
    couples: "Twee vrienden die alleen tegen elkaar spelen, van wie één veel beter is, zien er net zo uit.",
  },
};
