import type { rules as english } from "../en/rules";

export const rules: typeof english = {
  rules: {
    title: "Zo speel je",
    lead: "Alle regels op één pagina. Je vindt ze ook naast het bord.",
    contents: "Hoofdstukken",
    chapters: {
      goal: "Het doel",
      turn: "Je beurt",
      contracts: "Contractkaarten",
      divers: "Duikers",
      sponsors: "Sponsortegels",
      keys: "Sleutelfiches, Monteur en Hacker",
      rewards: "Beloningsfiches",
      store: "De Winkel",
      end: "Het einde",
      variant: "De variant van de ontwerper",
    },
    goal: (prestige) =>
      `Je Duikers verzamelen op vijf niveaus van de zee Grondstoffen: metaal, planten, brandstof en techniek. Daarmee vervul je Contractkaarten, die Statuspunten opleveren. Haalt iemand er ${prestige}, dan wordt de ronde uitgespeeld en wint wie de meeste heeft.`,
    column: (capacities) =>
      `Je acht Duikers vormen een kolom: drie wachten aan de oppervlakte, en op elk niveau werkt er één. Van boven naar beneden passen er op je niveaus hoogstens ${capacities} Grondstoffen.`,
    steps: [
      [
        "Propellers, als je wilt",
        "Betaal 1 Batterij om een Duiker in de kolom te verplaatsen, zo ver als je Monteur toelaat. Dat mag vaker.",
      ],
      ["Speel een Sleutelfiche", "Daarmee kies je het niveau waarop je handelt."],
      ["Sponsortegel", "Gebruik de Sponsortegel naast dat niveau."],
      ["Duiker", "Gebruik je Duiker op dat niveau. Elk effect met kosten of een keuze mag je overslaan."],
      ["Hacker", "Het Sleutelfiche gaat op je Hackerspoor. Is het spoor nu vol, dan krijg je je Sleutelfiches terug."],
      [
        "Opstijgen",
        "De Duiker gaat naar de top van de kolom, en wie boven hem was, zakt één plaats. Of betaal 1 Batterij om hem te laten blijven.",
      ],
    ],
    contracts: (open) =>
      `Op elk moment van je beurt mag je een van de ${open} open Contractkaarten vervullen, of een gesloten kaart uit je hand, zo vaak als je kunt. Alle Grondstoffen ervoor moeten op één niveau liggen. Dat hoeft niet het gespeelde niveau te zijn.`,
    fixed: "Met vaste Grondstoffen",
    free: "Met Grondstoffen naar keuze",
    upgraded: "Met uitrusting",
    spying: (cards) =>
      `De Spion trekt ${cards} Contractkaarten, waarvan je er één gesloten houdt, of kopieert de Duiker die een buur op hetzelfde niveau heeft, met de kosten erbij.`,
    xKeys:
      "Een X-Sleutelfiche opent elk niveau. Eerst schuiven de Sponsortegels door: elk gaat een niveau dieper, en de diepste komt bovenaan. Een neutraal X-Sleutelfiche werkt één keer.",
    hacker: (track) =>
      `De Hacker geeft je Sleutelfiches terug zodra er zoveel op het spoor liggen: ${track}. De Ingenieur verbetert hem.`,
    mechanic: (track) =>
      `De Monteur bepaalt hoe ver een propeller een Duiker verplaatst: ${track}. De Ingenieur verbetert hem.`,
    rewards: (spaces) =>
      `De Verkenner pakt een van de twee Beloningsfiches op zijn niveau in de Kolonie, en je krijgt wat de voorkant toont. Daarna blijft het fiche op dat niveau van je bord, waar plaats is voor ${spaces}.`,
    rewardBack: (gain) => `Levert ${gain} op voor elke Contractkaart die je op zijn niveau vervult.`,
    store:
      "De Handelaar verkoopt een Grondstof van zijn niveau aan de Winkel, of koopt er een. De prijs hangt af van hoeveel de Winkel van die soort heeft.",
    inRow: "In de Winkel",
    selling: "Verkopen levert op",
    buying: "Kopen kost",
    credits: (count) => (count === 1 ? "1 Credit" : `${count} Credits`),
    end: (prestige, lastRound) =>
      `Het spel eindigt met de ronde waarin iemand ${prestige} Statuspunten haalt, en uiterlijk na ronde ${lastRound}. Wie de meeste Statuspunten heeft, wint.`,
    ties: (order) => `Bij een gelijke stand wint ${order.join(", en daarna ")}.`,
    tiesShare: "Bij een gelijke stand delen de spelers een plaats.",
    tieBreaks: {
      credits: "wie de meeste Credits heeft",
      batteries: "wie de meeste Batterijen heeft",
      resources: "wie de meeste Grondstoffen heeft",
      later_seat: "wie later aan de beurt is",
    },
    variant:
      "Een tafel kan hiervoor kiezen. De Credits die een Spion voor het kopiëren betaalt, gaan naar de gekopieerde speler. Stijgt de Spion daarna op, dan stijgt de gekopieerde Duiker mee op, tenzij zijn eigenaar 1 Batterij betaalt.",
  },

  ownBox: {
    title: "Je eigen doos",
    playersEdition: (name) => `${name} (editie van een speler)`,
    ownOption: (name) => `${name} (van jou)`,
    neverRated: "Spellen met de editie van een speler tellen niet voor de rating.",
    fromPlayer: (name) =>
      `De tegels, kaarten en waarden van ‘${name}’ zijn door een speler ingevoerd. Je vindt ze bij de regels.`,
  },
  differences: {
    title: "Verschillen met de doos",
    lead: "We hadden maar een deel van de gedrukte spelregels, en geen van de kaarten. Zo hebben we de gaten gevuld; jouw doos kan hier dus afwijken.",
    ownEdition: "Heb je het spel zelf, dan kun je de kaarten en tegels invoeren en daarmee spelen.",
    otherEdition: (name) =>
      `De tegels, kaarten en waarden van ‘${name}’ komen van de beheerder van deze server. Je vindt ze bij de regels.`,
    valuesTitle: "Huiswaarden",
    contracts: (count) => `Er zijn ${count} kaarten. Wat ze vragen en opleveren, is van onszelf.`,
    rewards: (count, spaces) =>
      `Er zijn ${count} fiches, met voorkanten van onszelf. Op elk van je niveaus is plaats voor ${spaces}.`,
    store: (length, selling, buying) =>
      `Een rij heeft ${length} vakken. Vanaf een lege rij levert verkopen op: ${selling}. Vanaf één Grondstof kost kopen ${buying} Credits.`,
    mechanicTitle: "De Monteur",
    mechanic: (ranges) => `Zijn bereik is ${ranges}. Alleen het eerste komt uit de spelregels.`,
    limitsTitle: "Grenzen",
    limits: (most) => `De voorraad raakt nooit op, maar je hebt hoogstens ${most}.`,
    lastRound: (round) => `Een spel eindigt uiterlijk na ronde ${round}.`,
    tilesTitle: "Tegels die geheel of deels van onszelf zijn",
    rulesTitle: "Huisregels",
    rules: [
      ["Propellers", "Je gebruikt ze vóór het spelen van je Sleutelfiche, voor 1 Batterij per keer."],
      [
        "Het Hackerspoor",
        "Het wordt alleen nagekeken als er een Sleutelfiche op komt. Neutrale fiches tellen mee, en gaan daarna terug naar de voorraad.",
      ],
      [
        "Verkennen",
        "Het vak in de Kolonie wordt uit de buidel aangevuld. Een fiche waarvoor je niveau geen plaats heeft, werkt één keer en gaat uit het spel.",
      ],
      ["Een fiche gebruiken", "Een Beloningsfiche dat je via een Sponsortegel gebruikt, blijft in de Kolonie."],
      ["Een lege stapel", "De aflegstapel wordt zonder schudden de nieuwe stapel, met de oudste kaart bovenop."],
      ["De variant", "Gekopieerde Duikers volgen de Spion in de volgorde waarin ze zijn gekopieerd."],
      [
        "Uit recensies",
        "De volgorde van een beurt, de voorbereiding, de aantallen van de Hacker en Sponsortegels 1 tot en met 3 komen uit gepubliceerde recensies.",
      ],
    ],
  },
};
