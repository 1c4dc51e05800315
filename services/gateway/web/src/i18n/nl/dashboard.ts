import type { dashboard as english } from "../en/dashboard";

export const dashboard: typeof english = {
  dashboard: {
    title: (waiting) =>
      waiting === 0 ? "Welkom terug" : waiting === 1 ? "1 spel wacht op je" : `${waiting} spellen wachten op je`,
    withFriends: "Nieuwe tafel",
    withBots: "Tegen bots",
    noGames: "Je hebt geen lopend spel.",
    allTournaments: "Alle toernooien",
  },
};
