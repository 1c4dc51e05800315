import type { replay as english } from "../en/replay";

export const replay: typeof english = {
  replay: {
    title: "Terugkijken",
    open: "Spelverslag openen",
    openLead:
      "Kijk een eigen spel terug, of een verslag van een Otys-server of uit de arena. Van een verslag bewaart de server de analyse, waarin geen spelers staan, en elk spel dat je eruit verder speelt.",
    choose: "Kies een verslag, of sleep het hierheen",
    tooLarge: "Dat bestand is te groot voor een spelverslag.",
  },
};
