import type { talk as english } from "../en/talk";

export const talk: typeof english = {
  talk: {
    title: "Aan tafel",
    said: "Wat er gezegd is",
    empty: "Er is nog niets gezegd.",
    message: "Je bericht",
    send: "Stuur",
    write: "Schrijven",
    signIn: "Log in om dit gesprek te lezen.",
    fixedPhrases: "Vaste zinnen",
    isNew: "Nieuw",
    unread: (count) => `${count} ongelezen`,
    heardAtTable: "Alleen wie nu een plaats heeft of is uitgedaagd, krijgt dit te lezen.",
    heardByPlayers: "Alleen de spelers kunnen dit lezen.",
    heardByFriend: "Geen andere speler kan dit lezen.",
    mute: "Dempen",
    unmute: "Niet meer dempen",
    muted: "Gedempt: wat de anderen zeggen, blijft verborgen. Zij merken dat niet.",
    phrases: {
      hello: "Hallo!",
      goodLuck: "Succes en veel plezier!",
      niceMove: "Mooie zet!",
      thanks: "Bedankt!",
      oops: "Oeps!",
      thinking: "Even nadenken.",
      rightBack: "Ik ben zo terug.",
      haveToGo: "Sorry, ik moet gaan.",
      goodGame: "Goed gespeeld!",
      anotherOne: "Nog een potje?",
    },
  },
};
