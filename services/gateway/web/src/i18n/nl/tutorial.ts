import type { tutorial as english } from "../en/tutorial";

export const tutorial: typeof english = {
  tutorial: {
    title: "Je eerste duik",
    you: "Jij",
    rival: "Rivaal",
    next: "Verder",
    back: "Eén stap terug",
    progress: "Voortgang",
    followArrow: "Volg in dit spel de witte pijl.",
    warned:
      "Hierdoor komt iets verborgens boven, dus terugnemen kan daarna niet meer. Daarom vraagt het spel het eerst. Ga maar door.",
    playForReal: "Speel tegen de makkelijke bot",
    lessons: {
      welcome:
        "Welkom in Otys! De oude wereld ligt onder water, en jouw Duikers halen op wat de Kolonie nodig heeft. Wie de meeste Statuspunten heeft, wint. Dit oefenspel eindigt bij 9.",
      contracts:
        "De meeste Statuspunten komen van Contractkaarten. Deze vraagt 2 planten en geeft 2 punten. Wijs iets op het bord aan, of houd je vinger erop, en je krijgt uitleg.",
      levels:
        "Je hebt vijf niveaus, elk met een Duiker en plaats voor Grondstoffen. Alles wat een contract vraagt, moet op één niveau liggen. Op niveau 2 ligt al een plant.",
      firstKey:
        "In je beurt speel je één Sleutelfiche. Dat activeert de Sponsortegel links ervan en daarna je Duiker rechts ervan. Speel Sleutelfiche 2.",
      firstTake: "De sponsor gaf je een Credit. Nu werkt je Plantenduiker: neem een plant.",
      firstContract:
        "Twee planten op één niveau, dus de Contractkaart licht op. Vervullen mag op elk moment van je beurt. Raak de kaart aan.",
      firstSurface:
        "2 Statuspunten! Nu heeft je Duiker lucht nodig. Hij stijgt op naar achter in de boot, en de Duikers boven hem zakken elk één plaats.",
      twice:
        "Sleutelfiche 2 wacht nu bij je Hacker, dus kies een ander niveau. De sponsor op niveau 3 laat een Duiker twee keer werken. Speel Sleutelfiche 3.",
      takeOnce: "Neem metaal.",
      takeAgain: "En nog een keer, dankzij de sponsor.",
      holdBack:
        "Hiermee kun je de kaart met de letters betalen, maar een beurt wachten levert meer op. Stijg op en kijk wie er naar niveau 3 zakt.",
      xKey: "Je Verkenner! Sleutelfiche 3 is gebruikt, maar de X opent elk niveau. Alle Sponsortegels zakken dan één niveau. Raak de X aan en daarna niveau 3.",
      explore:
        "Voor een Credit neemt de Verkenner een Beloningsfiche. De voorkant helpt je meteen, en het fiche blijft daarna op je niveau. Neem het groene.",
      freeContract:
        "Bij letters kies je zelf de soorten: A A B is twee van één soort en één van een andere. Je metaal en techniek passen. Vervul het contract.",
      backPaid:
        "Dat gaf 3 Statuspunten: een groen fiche geeft er 1 extra voor elk contract op dit niveau. Een oranje geeft 2 Credits. Stijg op.",
      trader: "Met Credits betaal je specialisten en uitrusting. De Handelaar kan ze verdienen. Speel Sleutelfiche 4.",
      sell: "Hoe leger een rij in de Winkel, hoe hoger de prijs. Verkoop je metaal.",
      skip: "Van de sponsor mag je nog eens handelen, maar een effect met kosten of een keuze mag je weigeren. Sla het over.",
      undo: "In een echt spel kun je zetten proberen en terugnemen. Ze liggen vast als je je beurt beëindigt of iets verborgens boven haalt. Stijg op.",
      spy: "De sponsor op niveau 5 geeft je Duiker daar uitrusting. Speel Sleutelfiche 5.",
      upgrade: "Voor 3 Credits krijgt de Spion zijn betere kant, en jij 1 Statuspunt. Raak de Spion aan.",
      draw: "De Spion kopieert de Duiker van een buur op dit niveau, of trekt Contractkaarten voor jou alleen. Raak de stapel aan.",
      keep: "A A A is drie van één soort, en op niveau 5 ligt al brandstof. Houd die kaart.",
      secret: "Niemand anders kan deze kaart zien of vervullen. Stijg op.",
      lastKey: "Je hebt nog één Sleutelfiche. Speel Sleutelfiche 1.",
      takeMetal: "De sponsor gaf je een neutraal X-Sleutelfiche, voor één keer. Neem metaal.",
      keysBack:
        "Met zes Sleutelfiches bij de Hacker komen ze allemaal terug. Je Ingenieur kan dat versnellen, of de Monteur verbeteren. Stijg op.",
      propel:
        "De X van je rivaal schoof ‘twee keer’ naar niveau 5. Vóór je Sleutelfiche verzet een Batterij een Duiker, zo ver als de Monteur toont. Raak de Brandstofduiker aan en dan de Duiker eronder.",
      deepKey: "Nu staat de juiste Duiker bij de juiste sponsor. Daar draait Otys om. Speel Sleutelfiche 5.",
      takeFuel: "Neem brandstof.",
      winningContract: "Drie brandstof op niveau 5: vervul je gesloten Contractkaart.",
      lastRound:
        "9 Statuspunten! De ronde wordt uitgespeeld, zodat iedereen evenveel beurten heeft. Voor een Batterij mag een Duiker beneden blijven, maar dat hoeft nu niet. Stijg op.",
      done: "Jij wint! Een echt spel gaat tot {target} Statuspunten, en in het boek bovenaan staan alle regels. Klaar voor je eerste spel?",
    },
  },
};
