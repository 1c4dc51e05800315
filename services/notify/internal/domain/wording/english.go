package wording

var english = language{
	code: "en", and: "and", somebody: "Somebody",
	metal: noun{"metal", "metal"}, plant: noun{"plant", "plants"}, fuel: noun{"fuel", "fuel"}, tech: noun{"tech", "tech"},
	prestige: noun{"prestige", "prestige"},
	second:   noun{"second", "seconds"}, minute: noun{"minute", "minutes"}, hour: noun{"hour", "hours"},

	against:   " against %s",
	yourTurn:  "Your turn%s",
	yourMove:  "The game waits for your move.",
	timeShort: "Your time is running short",
	timeLeft:  "You have %s left for your turn%s.",

	played:    "%s played on level %d.",
	fulfilled: "%s fulfilled a contract with %s, for %s.",
	timedOut:  "%s ran out of time.",
	left:      "%s left the game.",
	lastRound: "This is the last round.",

	started:        "Your game%s has begun",
	tournamentGame: "Your tournament game%s has begun",
	ended:          "Your game%s has ended",
	won:            "You won, with %s.",
	sharedWin:      "You share first place, with %s.",
	oneWon:         "%s won.",
	severalWon:     "%s won.",
	placed:         "You took place %d, with %s.",
	calledOff:      "You all agreed to call it off.",
	noShow:         "A player never made a first move, so it does not count.",
	aborted:        "It was stopped, and does not count.",

	tournamentNews: "News from your tournament",
	checkIn:        "Check in for %s",
	checkInOrMiss:  "Whoever has not checked in by the start does not play.",

	league: leagueWords{
		started:  "%s: season %d has begun",
		playsIn:  "You play in division %d.",
		wentUp:   "You have gone up to division %d.",
		wentDown: "You have gone down to division %d.",
		ended:    "%s: season %d is over",
		champion: "You finished top of the league!",
		ranked:   "You are number %d in division %d.",
		goesUp:   "You go up.",
		goesDown: "You go down, unless a place falls free.",
		lapsed:   "To play the next season too, choose “Same again”.",
	},

	challenge:      "%s challenges you",
	rematch:        "%s offers a rematch",
	answer:         "Accept or decline on the site.",
	friendRequest:  "%s wants to be friends",
	friendAccepted: "%s is now your friend",
	playTogether:   "Have a good game!",
	messages:       "%s (%d new messages)",
	phrase:         "Sent you a message.",
	proposesPause:  "%s proposes a pause",
	proposesEnd:    "%s proposes to call the game off",
	allMustSay:     "It happens only if all players agree.",

	report:       "A player was reported",
	lookAtReport: "The report waits for a moderator.",
}
