export const embedding = {
  embedding: {
    title: "Show this on another site",
    leaderboard: "The leaderboard keeps itself current in your page.",
    match: "Your readers watch the game live, and can step through it once it is over.",
    badge: "A picture of this rating, for a README or a signature. It follows the rating and the name.",
    unlisted: "This game is private. Everyone who sees your page can watch it, and pass its link on.",
    secret: "Others can see a try at the daily deal only once its day has closed.",
    readersLanguage: "The reader’s",
    theme: "Theme",
    themes: { dark: "Dark", light: "Light", auto: "Automatic" },
    preview: "See how it looks",
    frameTitles: { leaderboard: "Otys leaderboard", match: "A game of Otys" },
    badgeAlt: "Otys rating",
  },
};
