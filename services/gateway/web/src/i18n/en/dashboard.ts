export const dashboard = {
  dashboard: {
    title: (waiting: number) =>
      waiting === 0 ? "Welcome back" : waiting === 1 ? "1 game waits for you" : `${waiting} games wait for you`,
    withFriends: "New table",
    withBots: "Play bots",
    noGames: "You have no game in progress.",
    allTournaments: "All tournaments",
  },
};
