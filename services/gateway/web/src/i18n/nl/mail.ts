import type { mail as english } from "../en/mail";

export const mail: typeof english = {
  mail: {
    title: "E-mail",
    lead: "Krijg een herinnering als een spel op je wacht, en een link als je je wachtwoord vergeet. Andere spelers zien je adres nooit.",
    address: "E-mailadres",
    useAddress: "Dit adres gebruiken",
    sentTo: (address) => `E-mail gaat naar ${address}.`,
    pending: (address) =>
      `Er is een link onderweg naar ${address}. Open die binnen een dag om dat adres te bevestigen.`,
    refused: (address) => `De mailserver heeft ${address} geweigerd. Verbeter het, of bevestig het opnieuw.`,
    cannotReset:
      "Je hebt dit adres als gast toegevoegd. Bevestig het opnieuw met je wachtwoord, dan kun je dat wachtwoord ermee herstellen.",
    change: "Wijzigen of opnieuw bevestigen",
    remove: "Adres verwijderen",
    removeText: "Je krijgt geen e-mail meer, ook niet als je je wachtwoord vergeet.",
    subscribed: "Stuur me meldingen per e-mail",
    subscribedHint: "Een herinnering komt alleen voor wat al een tijdje op je wacht.",
    digest: "Een dagelijks overzicht",
    digestHint: "Alleen op dagen met een spel dat wacht, of met nieuws.",
    digestHour: "Tijd van het overzicht",
    toSettings: "Je instellingen voor meldingen",
    confirmTitle: "Bevestig je adres",
    confirmText: (name, address) =>
      `De e-mail voor de speler ‘${name}’ naar ${address} sturen? Bevestig alleen als dat account van jou is.`,
    confirm: "Bevestigen",
    confirmed: (address) => `${address} is bevestigd.`,
    unsubscribe: "Afmelden",
    unsubscribeText: (name, address) => `De herinneringen en overzichten voor ‘${name}’ aan ${address} stoppen?`,
    unsubscribed:
      "Je krijgt geen herinneringen of overzichten meer. Een link voor een nieuw wachtwoord kun je nog wel vragen.",
    forgotLink: "Geen code? Vraag een link per e-mail",
    forgotText:
      "Heb je een adres bevestigd voor je account, dan kun je daar een link krijgen om een nieuw wachtwoord in te stellen.",
    sendLink: "Stuur een link",
    asked: (address) =>
      `Hoort ${address} bij een account, dan is er een link onderweg. Die werkt één keer, een uur lang.`,
    off: "Deze server verstuurt geen e-mail. Gebruik je herstelcode, of vraag de beheerder om een nieuwe.",
    toSignIn: "Inloggen, of een herstelcode gebruiken",
    resetText: (name) => `Kies een nieuw wachtwoord voor ‘${name}’. Andere apparaten worden dan uitgelogd.`,
    newLink: "Vraag een nieuwe link",
  },
};
