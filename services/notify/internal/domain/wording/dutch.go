package wording

var dutch = language{
	code: "nl", and: "en", somebody: "Iemand",
	metal: noun{"metaal", "metaal"}, plant: noun{"plant", "planten"}, fuel: noun{"brandstof", "brandstof"}, tech: noun{"techniek", "techniek"},
	prestige: noun{"Statuspunt", "Statuspunten"},
	second:   noun{"seconde", "seconden"}, minute: noun{"minuut", "minuten"}, hour: noun{"uur", "uur"},

	against:   " tegen %s",
	yourTurn:  "Jouw beurt%s",
	yourMove:  "Het spel wacht op jouw zet.",
	timeShort: "Je tijd raakt op",
	timeLeft:  "Je hebt nog %s voor je beurt%s.",

	played:    "%s speelde op niveau %d.",
	fulfilled: "%s vervulde een contract met %s, voor %s.",
	timedOut:  "De tijd van %s was om.",
	left:      "%s verliet het spel.",
	lastRound: "Dit is de laatste ronde.",

	started:        "Je spel%s is begonnen",
	tournamentGame: "Je toernooispel%s is begonnen",
	ended:          "Je spel%s is afgelopen",
	won:            "Je hebt gewonnen, met %s.",
	sharedWin:      "Je deelt de eerste plaats, met %s.",
	oneWon:         "%s heeft gewonnen.",
	severalWon:     "%s hebben gewonnen.",
	placed:         "Je werd %de, met %s.",
	calledOff:      "Jullie hebben het samen afgeblazen.",
	noShow:         "Een speler deed nooit een eerste zet, dus het telt niet mee.",
	aborted:        "Het is stopgezet, en telt niet mee.",

	tournamentNews: "Nieuws over je toernooi",
	checkIn:        "Check in voor %s",
	checkInOrMiss:  "Wie bij het begin niet is ingecheckt, speelt niet mee.",

	league: leagueWords{
		started:  "%s: seizoen %d is begonnen",
		playsIn:  "Je speelt in divisie %d.",
		wentUp:   "Je bent gepromoveerd naar divisie %d.",
		wentDown: "Je bent gedegradeerd naar divisie %d.",
		ended:    "%s: seizoen %d is afgelopen",
		champion: "Je bent bovenaan de competitie geëindigd!", //nolint:misspell // It is Dutch.
		ranked:   "Je werd %de in divisie %d.",
		goesUp:   "Je promoveert.",
		goesDown: "Je degradeert, tenzij er een plaats vrijkomt.",
		lapsed:   "Kies ‘Weer meedoen’ als je ook het volgende seizoen wilt spelen.",
	},

	result: resultWords{
		won:     "%s heeft gewonnen",
		shared:  "%s delen de eerste plaats",
		stopped: "Het spel van %s is zonder uitslag geëindigd",
		voided:  "De uitslag van het spel van %s is ongeldig verklaard",
		rated:   "Telt mee voor de rating", unrated: "Telt niet mee voor de rating", void: "Ongeldig verklaard",
		left: "verliet het spel", banned: "%s (verbannen)", deleted: "Oud-speler",
		daily: "Spel van de dag, %s", edition: "Editie %s",
		link: "Bekijk het spel",
		test: "Dit is een test. Hier verschijnen de uitslagen.",
	},

	challenge:      "%s daagt je uit",
	rematch:        "%s biedt een revanche aan",
	answer:         "Geef je antwoord op de site.",
	friendRequest:  "%s wil vrienden worden",
	friendAccepted: "%s is nu je vriend",
	playTogether:   "Veel speelplezier!",
	messages:       "%s (%d nieuwe berichten)",
	phrase:         "Stuurde je een bericht.",
	proposesPause:  "%s stelt een pauze voor",
	proposesEnd:    "%s stelt voor het spel af te blazen",
	allMustSay:     "Dat gebeurt alleen als alle spelers het ermee eens zijn.",
	proposesResume: "%s wil jullie spel hervatten",
	resumeOrWait:   "De klokken starten als alle spelers instemmen, en anders binnen een dag.",

	declined:    "%s heeft je uitdaging afgewezen",
	decide:      "Beslis wat er met je tafel gebeurt.",
	waitExpired: "Je langzame spel vond te weinig spelers",
	tryAgain:    "Het wachten is gestopt. Op de site kun je het opnieuw proberen.",

	report:       "Er is een speler gerapporteerd",
	lookAtReport: "Het rapport wacht op een moderator.",
}
