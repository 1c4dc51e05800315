import type { embedding as english } from "../en/embedding";

export const embedding: typeof english = {
  embedding: {
    title: "Toon dit op een andere site",
    leaderboard: "De ranglijst blijft op je pagina vanzelf actueel.",
    match: "Je lezers kijken live mee, en kunnen het spel na afloop zet voor zet naspelen.",
    badge: "Een plaatje van deze rating, voor een README of een handtekening. Het volgt de rating en de naam.",
    unlisted: "Dit spel is privé. Iedereen die je pagina ziet, kan meekijken en de link doorgeven.",
    secret: "Anderen zien een poging bij het spel van de dag pas als die dag voorbij is.",
    readersLanguage: "Van de lezer",
    theme: "Thema",
    themes: { dark: "Donker", light: "Licht", auto: "Automatisch" },
    preview: "Bekijk hoe het eruitziet",
    frameTitles: { leaderboard: "Ranglijst van Otys", match: "Een spel Otys" },
    badgeAlt: "Rating bij Otys",
  },
};
