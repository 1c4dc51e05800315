import type { leagues as english } from "../en/leagues";

const days = (count: number) => (count === 1 ? "1 dag" : `${count} dagen`);

export const leagues: typeof english = {
  leagues: {
    title: "Competities",
    all: "Alle competities",
    lead: "Seizoen na seizoen in een divisie van je eigen sterkte. Wie wint, promoveert.",
    noneOpen: "Er is nog geen competitie.",
    noneClosed: "Er is nog geen competitie gestopt.",
    create: "Competitie maken",
    closed: "Gestopt",
    between: "Tussen twee seizoenen",
    season: (season) => `Seizoen ${season}`,
    division: (division) => `Divisie ${division}`,
    seasonAndDivision: (season, division) => `Seizoen ${season}, divisie ${division}`,
    divisionsOf: (size) => `Divisies van ${size}`,
    members: (count) => (count === 1 ? "1 lid" : `${count} leden`),
    startsAt: (season, time) => `Seizoen ${season} begint ${time}`,
    startsByHand: "Seizoen 1 begint wanneer de organisator het sein geeft",
    paused: (season) => `De organisator heeft seizoen ${season} uitgesteld`,
    lastSeason: "Dit is het laatste seizoen van de competitie",
    endsBy: (time) => `Spellen die op ${time} nog lopen, worden beslist op de stand van dat moment.`,
    calledOff: "Afgelast, dus niemand promoveert of degradeert.",
    games: "Spellen",
    played: "Gesp.",
    up: "promoveert",
    down: "degradeert",
    newcomer: "nieuw",
    asThingsStand: (season) => `Seizoen ${season}, voorlopige indeling`,
    joining: (season) => `Nieuw in seizoen ${season}`,
    noMembers: "Nog niemand doet mee.",
    tooFew: (least) => `Een seizoen heeft minstens ${least} leden nodig, en wacht tot die er zijn.`,
    history: "Eerdere seizoenen",
    noHistory: "Er is nog geen seizoen afgelopen.",
    champion: "Kampioen",
    noWinner: "Geen winnaar",

    join: "Lid worden",
    joinFirst: "Word één keer lid, en je speelt elk seizoen mee tot je stopt.",
    joinLater: (season) => `Je begint in seizoen ${season} onderaan, en blijft meedoen tot je stopt.`,
    startsIn: (season) => `Je begint in seizoen ${season}.`,
    playing: (division, rank) =>
      rank ? `Je staat ${rank}e in divisie ${division}.` : `Je speelt in divisie ${division}.`,
    finished: (season, division, rank) =>
      rank
        ? `Je werd in seizoen ${season} ${rank}e in divisie ${division}.`
        : `Je zat in seizoen ${season} in divisie ${division}.`,
    yourGames: "Jouw spellen",
    youAreIn: "Je doet mee. Je krijgt een melding als je spellen beginnen.",
    staying: (season) => `Je doet ook in seizoen ${season} weer mee.`,
    notStaying: (season) => `Je doet niet mee in seizoen ${season}. Je plaats blijft vrij tot het begint.`,
    sameAgain: "Weer meedoen",
    leave: "Stoppen met de competitie",
    leaveText:
      "Je speelt geen volgend seizoen. De spellen van dit seizoen gaan door. Kom je terug nadat het volgende is begonnen, dan begin je onderaan.",

    about: {
      title: "Zo werkt het",
      seasons: (length, rest) =>
        `Je treft iedereen in je divisie. Een seizoen eindigt met het laatste spel, of na ${days(length)}, en het volgende begint ${days(rest)} later. Wie alle spellen mist, ligt eruit, tenzij die zich opnieuw aanmeldt.`,
      moves: (count) =>
        `${count === 1 ? "De beste van een divisie promoveert, en de laatste degradeert" : `De beste ${count} van een divisie promoveren, en de laatste ${count} degraderen`}. De plaats van wie stopt gaat naar de eerstvolgende, en nieuwe leden beginnen onderaan.`,
    },

    news: {
      started: (league, season) => `${league}: seizoen ${season} is begonnen`,
      placed: {
        stay: (division) => `Je speelt in divisie ${division}.`,
        up: (division) => `Je bent gepromoveerd naar divisie ${division}.`,
        down: (division) => `Je bent gedegradeerd naar divisie ${division}.`,
      },
      ended: (league, season) => `${league}: seizoen ${season} is afgelopen`,
      champion: "Je bent bovenaan de competitie geëindigd!",
      ranked: (rank, division) => `Je werd ${rank}e in divisie ${division}.`,
      next: { stay: "", up: "Je promoveert.", down: "Je degradeert, tenzij er een plaats vrijkomt." },
      lapsed: "Kies ‘Weer meedoen’ als je ook het volgende seizoen wilt spelen.",
    },
  },

  trophies: {
    heading: "Prijzenkast",
    place: (rank, entrants) => `${rank}e van ${entrants}`,
    title: (season) => `Kampioen van seizoen ${season}`,
    divisionPlace: (rank, division, season) => `${rank}e in divisie ${division}, seizoen ${season}`,
  },
};
