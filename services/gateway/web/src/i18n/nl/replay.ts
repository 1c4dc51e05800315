import type { replay as english } from "../en/replay";

export const replay: typeof english = {
  replay: {
    title: "Terugkijken",
    open: "Spelverslag openen",
    openLead:
      "Speel een verslag van een Otys-server of uit de arena na. De server bewaart alleen de analyse, waarin geen spelers staan.",
    choose: "Kies een verslag, of sleep het hierheen",
    tooLarge: "Dat bestand is te groot voor een spelverslag.",
  },
};
