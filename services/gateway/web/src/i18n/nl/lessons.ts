import type { lessons as english } from "../en/lessons";

export const lessons: typeof english = {
  lessons: {
    lead: "De regels ken je. Dit doet de sterke bot wel, en een beginner niet.",
    method: (games) =>
      `Elk cijfer is het gemiddelde per spel, over ${games} spellen tussen de sterke bot, met weinig bedenktijd, en de makkelijke bot, die speelt als een beginner. Het laat zien wat de winnaar doet, en niet hoeveel dat oplevert.`,
    each: {
      tokens: {
        title: "Leg twee groene fiches op één niveau",
        text: "Een groen Beloningsfiche geeft de rest van het spel 1 Statuspunt voor elk contract op zijn niveau. Verken vroeg, kies een fiche om zijn achterkant en niet om zijn voorkant, en vervul je contracten daarna daar.",
        picture: "Met twee groene fiches op het niveau geeft een contract van 2 Statuspunten er 4.",
        measure: "Statuspunten van de achterkant van fiches",
      },
      twice: {
        title: "Volg de sponsor die verdubbelt",
        text: "Een Duiker die twee keer werkt, scheelt je een hele beurt. Kijk eerst naar het niveau van die sponsor, en breng er met een Batterij de juiste Duiker heen. Een X laat de sponsor eerst één niveau zakken, dus mik er net onder.",
        picture: "Een X, de sponsor die verdubbelt en de Metaalduiker leggen twee metaal op een niveau.",
        measure: "Beurten met de sponsor die verdubbelt",
      },
      deep: {
        title: "Duik diep voor de grote contracten",
        text: "Op niveau 1 en 2 passen maar drie Grondstoffen, en elk contract van 4 of 5 Statuspunten vraagt er meer. Bouw op niveau 3 of dieper, en pas op dat een klein contract niet de helft van een groot opmaakt.",
        picture:
          "Niveau 2 is vol met drie Grondstoffen. Op niveau 4 liggen de vier voor een contract van 4 Statuspunten.",
        measure: "Vervulde contracten van 4 of 5 Statuspunten",
      },
      leftovers: {
        title: "Neem alleen wat je gaat gebruiken",
        text: "Een contract betaal je van één niveau, en wat aan het eind over is, levert niets op. Bedenk bij elke Grondstof voor welk contract je die neemt. Is er geen, dan is een ander Sleutelfiche meestal beter.",
        picture: "De drie Grondstoffen van een contract liggen op drie niveaus, en leveren niets op.",
        measure: "Grondstoffen die aan het eind over zijn",
      },
      hand: {
        title: "Kijk eerst naar de open contracten",
        text: "Trekken kost de beurt van je Spion, terwijl er drie contracten gratis klaarliggen. Trek als er geen past of als een rivaal je voor is, en houd een kaart die een van je niveaus al bijna kan betalen.",
        picture: "Drie open contracten, van 2, 3 en 3 Statuspunten.",
        measure: "Contracten die aan het eind nog op hand zijn",
      },
    },
  },
};
