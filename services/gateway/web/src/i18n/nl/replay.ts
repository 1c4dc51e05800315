import type { replay as english } from "../en/replay";

export const replay: typeof english = {
  replay: {
    title: "Terugkijken",
    open: "Spelverslag openen",
    openLead: "Speel een verslag van een Otys-server of uit de arena na. De server bewaart het niet.",
    choose: "Kies een verslag, of sleep het hierheen",
    tooLarge: "Dat bestand is te groot voor een spelverslag.",
    controls: {
      first: "Naar het begin",
      previousTurn: "Vorige beurt",
      previous: "Vorige zet",
      play: "Afspelen",
      pause: "Pauzeren",
      next: "Volgende zet",
      nextTurn: "Volgende beurt",
      last: "Naar het einde",
    },
    move: "Zet",
    moveOf: (move, moves) => `Zet ${move} van ${moves}`,
    howTo: "Druk op afspelen, of stap verder met de knoppen of de pijltjestoetsen. Alle handen liggen open.",
  },

  review: {
    title: "Analyse",
    thinking: "De sterke bot loopt elke beurt na. Dat duurt een paar seconden.",
    chances: "Winstkansen",
    chartSummary: "De winstkans van elke speler per beurt. De schuif hieronder geeft de cijfers.",
    inReplay: (round) => `Terugkijken vanaf ronde ${round}`,
    turn: "Beurt",
    atEnd: "Aan het einde",
    costliest: "De duurste beurten",
    cost: "Weggegeven winstkans",
    untilReveal: "Je ziet een beurt tot en met de zet die iets verborgens boven haalt.",
    flawless: "De bot vond geen beurt die beter kon.",
    onBoard: "Op het bord",
    before: "Vooraf",
    played: "Gespeeld",
    better: "Beter",
    playedTurn: (chance) => `Gespeeld: ${chance} winstkans`,
    betterTurn: (chance) => `Beter: ${chance} winstkans`,
  },
};
