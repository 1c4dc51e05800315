import type { notices as english } from "../en/notices";

const against = (others: string) => others && ` tegen ${others}`;
const points = (prestige: number) => `${prestige} ${prestige === 1 ? "Statuspunt" : "Statuspunten"}`;

export const notices: typeof english = {
  notices: {
    inbox: "Postvak",
    bell: (unread) => (unread > 0 ? `Postvak, ${unread} ongelezen` : "Postvak"),
    unread: "Ongelezen",
    readAll: "Alles gelezen",
    toSettings: "Instellingen",
    empty: "Geen nieuws. Hier komen beurten, uitslagen, uitdagingen en berichten.",
    news: "Nieuws",
    allNews: "Hele postvak",
    signIn: "Log in om je meldingen te zien en te kiezen hoe ze je bereiken.",
    off: "Meldingen staan uit op deze server.",

    titles: {
      yourTurn: (others) => `Jij bent aan zet${against(others)}`,
      timeShort: (others) => `Je tijd raakt op${against(others)}`,
      deadline: (time) => `Doe je zet vóór ${time}.`,
      started: (others) => `Je spel${against(others)} is begonnen`,
      ended: (others) => `Je spel${against(others)} is afgelopen`,
      challenge: (name) => `Een uitdaging van ${name}`,
      rematch: (name) => `${name} wil revanche`,
      friendRequest: (name) => `Een vriendschapsverzoek van ${name}`,
      friendAccepted: (name) => `${name} en jij zijn nu vrienden`,
      message: (name, count) => (count > 1 ? `${count} berichten, het laatste van ${name}` : `Een bericht van ${name}`),
      tournamentGame: (others) => `Je toernooispel${against(others)} is begonnen`,
      tournamentNews: "Nieuws over je toernooi",
      checkIn: (name) => `Check in voor ${name}`,
      pause: (name) => `${name} stelt een pauze voor`,
      callOff: (name) => `${name} stelt voor het spel af te blazen`,
      unknown: "Iets nieuws",
    },
    deeds: {
      played: (name, level) => `${name} speelde niveau ${level}.`,
      fulfilled: (name, resources, prestige) =>
        `${name} vervulde een contract met ${resources}, voor ${points(prestige)}.`,
      timedOut: (name) => `De tijd van ${name} was om.`,
      left: (name) => `${name} verliet het spel.`,
      lastRound: "Dit is de laatste ronde.",
    },
    outcomes: {
      won: (prestige) => `Je hebt gewonnen, met ${points(prestige)}.`,
      shared: (prestige) => `Je deelt de eerste plaats, met ${points(prestige)}.`,
      placed: (place, prestige, winners) => `Gewonnen door ${winners}. Jij werd ${place}e, met ${points(prestige)}.`,
      noShow: "Iemand deed nooit een eerste zet, dus het telt niet.",
      calledOff: "Jullie hebben het samen afgeblazen.",
      stopped: "Het is stopgezet en telt niet.",
    },

    offer: "Dit spel kan dagen duren. Wil je een melding als je aan de beurt bent, ook als deze pagina dicht is?",
    accept: "Ja, graag",
    decline: "Nee, bedankt",

    settings: "Meldingen",
    lead: "Hoe de site je bereikt als je er niet bent.",
    device: {
      title: "Dit apparaat",
      label: "Stuur meldingen naar dit apparaat",
      insecure: "Browsers geven alleen meldingen van sites met HTTPS, en deze heeft gewoon HTTP.",
      notInstalled:
        "Voor meldingen op een iPhone of iPad installeer je Otys eerst: tik in Safari op Deel en dan op Zet op beginscherm. Open het daar, en log in met je wachtwoord of een privélink.",
      unsupported: "Deze browser kan geen meldingen tonen.",
      denied: "Meldingen van deze site zijn geblokkeerd. Sta ze toe in de browser, bij de instellingen voor deze site.",
      push: {
        unknown: "Bezig met instellen…",
        working: "Ze komen ook als de site dicht is.",
        unavailable: "Alleen voor je beurt, en alleen zolang dat spel openstaat in een tabblad.",
        failed: "Push instellen lukte niet. Je hoort nu alleen van je beurt, zolang dat spel openstaat in een tabblad.",
      },
    },
    what: "Wat we sturen",
    whatHint: "Dit geldt voor al je apparaten. Het postvak bewaart alles.",
    push: "Push",
    mail: "Mail",
    kinds: {
      YOUR_TURN: "Ik ben aan de beurt",
      TIME_SHORT: "Mijn tijd raakt op",
      GAME_STARTED: "Een spel begint",
      GAME_ENDED: "Een spel is afgelopen",
      CHALLENGE: "Een uitdaging",
      REMATCH: "Een revanche",
      FRIEND_REQUEST: "Een vriendschapsverzoek",
      FRIEND_ACCEPTED: "Een nieuwe vriend",
      MESSAGE: "Een bericht",
      TOURNAMENT_GAME: "Mijn volgende toernooispel",
      TOURNAMENT_NEWS: "Een mededeling van een toernooi",
      TOURNAMENT_CHECK_IN: "Inchecken voor een toernooi",
      PROPOSAL: "Een voorstel om te pauzeren of te stoppen",
    },
    quiet: {
      title: "Stille uren",
      label: "Stuur op bepaalde uren niets",
      hint: "Wat daarna nog telt, komt alsnog. Je klokken lopen door.",
      from: "Van",
      until: "Tot",
      zone: (zone) => `In de tijd van ${zone}, die je browser volgt.`,
    },
  },
};
