import type { leagues as english } from "../en/leagues";

const days = (count: number) => (count === 1 ? "1 dag" : `${count} dagen`);
const times = (count: number) => (count === 1 ? "één keer" : `${count} keer`);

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

  leagueForm: {
    name: "Naam van de competitie",
    description: "Beschrijving",
    divisions: "Divisies",
    divisionSize: "Spelers per divisie",
    sizeOption: (size, games, equal) =>
      `${size} spelers, ieder ${games === 1 ? "1 spel" : `${games} spellen`}${equal ? "" : " (ongelijk)"}`,
    meetings: (fewest, most) =>
      fewest === most
        ? `Iedereen treft elke tegenstander ${times(most)}.`
        : `Iedereen speelt evenveel spellen, maar treft sommige tegenstanders ${times(fewest)} en andere ${times(most)}.`,
    lowest: "De laagste divisie kan kleiner of groter zijn.",
    promoted: "Spelers die promoveren en degraderen",
    gamesPerPairing: "Speel het schema",
    times,
    gamesAtOnce: "Spellen tegelijk",
    allGames: "Allemaal",
    seasons: "Seizoenen",
    seasonDays: "Langste seizoen, in dagen",
    seasonHint: "Spellen die dan nog lopen, worden beslist op Statuspunten.",
    breakDays: "Dagen tussen seizoenen",
    start: (season) => `Begin van seizoen ${season}`,
    moveHint: "Laat dit leeg om niets te veranderen.",
    maxMembers: "Hoogste aantal leden",
    invitationHint: "Lid worden kan alleen met de link die jij uitdeelt. Iedereen mag meekijken.",
    fromNextSeason: "Een seizoen dat bezig is, houdt zijn instellingen.",
  },

  runLeague: {
    title: "De competitie leiden",
    start: (season) => `Seizoen ${season} nu beginnen`,
    startText:
      "De voorlopige indeling wordt definitief, en de spellen beginnen. Wie later lid wordt, wacht een seizoen.",
    edit: "Instellingen wijzigen",
    notYours: "Alleen de organisator van deze competitie kan haar wijzigen.",
    pause: "Volgend seizoen uitstellen",
    close: "Competitie stoppen",
    closeText: "Er begint nooit meer een seizoen. Een lopend seizoen wordt uitgespeeld, en de geschiedenis blijft.",
    seeding: "Volgorde van de nieuwe leden",
    seedingHint: "De eersten krijgen de hoogste vrije plaatsen.",
    raise: (name) => `${name} hoger zetten`,
    bar: "Lid verwijderen",
    barText:
      "Het lid speelt geen volgend seizoen, en kan pas weer meedoen als jij dat toelaat. Wil je ook de spellen van dit seizoen stoppen, trek het lid dan terug op de pagina van de divisie.",
    lift: "Weer toelaten",
    handOver: "Competitie overdragen",
    handOverText: "De nieuwe organisator leidt voortaan de competitie en de divisies, in plaats van de huidige.",
    organiserGone: "Deze competitie heeft geen organisator meer. Ze loopt door, en de beheerder kan haar overdragen.",
  },

  trophies: {
    heading: "Prijzenkast",
    place: (rank, entrants) => `${rank}e van ${entrants}`,
    title: (season) => `Kampioen van seizoen ${season}`,
    divisionPlace: (rank, division, season) => `${rank}e in divisie ${division}, seizoen ${season}`,
  },
};
