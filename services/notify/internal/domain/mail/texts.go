package mail

import (
	"fmt"
	"strings"
)

// texts are the sentences of one language. A subject takes the site's name. A body's verbs are: 1 the account's name, 2 the site's URL, 3 a link.
type texts struct {
	confirmSubject, confirm string
	resetSubject, reset     string
	formerSubject, former   string

	digestSubject, waiting, news, more string
	footer                             string
}

//nolint:misspell // Half of it is Dutch.
var languages = map[string]texts{
	"en": {
		confirmSubject: "Confirm your address for %s",
		confirm: "Someone gave this address for their account at %[2]s, a site for the board game Otys. " +
			"If that was you, open this link within a day:\n\n%[3]s\n\nIf it was not, do nothing. Without that link the address is not used.\n",
		resetSubject: "A new password for %s",
		reset: "Someone asked for a new password for “%[1]s” at %[2]s. This link sets one. It works once, within an hour:\n\n%[3]s\n\n" +
			"If you did not ask for it, do nothing. Your password stays as it is.\n",
		formerSubject: "Your address for %s was changed",
		former: "E-mail for “%[1]s” at %[2]s no longer goes to this address.\n\nIf that was not you, someone else is in your account. " +
			"Set a new password and check the address, or ask whoever runs the site for a recovery code:\n\n%[3]s\n",
		digestSubject: "Your day in %s",
		waiting:       "Waiting for you",
		news:          "News",
		more:          "There is more on the site:",
		footer:        "You get this as “%[1]s”.\nChoose what you get: %[2]s\nUnsubscribe: %[3]s\n",
	},
	"nl": {
		confirmSubject: "Bevestig je adres voor %s",
		confirm: "Iemand heeft dit adres opgegeven voor een account op %[2]s, een site voor het bordspel Otys. " +
			"Was jij dat, open dan binnen een dag deze link:\n\n%[3]s\n\nWas jij het niet, doe dan niets. Zonder die link wordt het adres niet gebruikt.\n",
		resetSubject: "Een nieuw wachtwoord voor %s",
		reset: "Iemand heeft een nieuw wachtwoord gevraagd voor ‘%[1]s’ op %[2]s. Met deze link stel je het in. Hij werkt één keer, binnen een uur:\n\n%[3]s\n\n" +
			"Heb je er niet om gevraagd, doe dan niets. Je wachtwoord blijft zoals het is.\n",
		formerSubject: "Je adres voor %s is gewijzigd",
		former: "E-mail voor ‘%[1]s’ op %[2]s gaat niet meer naar dit adres.\n\nWas jij dat niet, dan zit iemand anders in je account. " +
			"Stel een nieuw wachtwoord in en controleer het adres, of vraag de beheerder om een herstelcode:\n\n%[3]s\n",
		digestSubject: "Je dag in %s",
		waiting:       "Wacht op jou",
		news:          "Nieuws",
		more:          "Er staat meer op de site:",
		footer:        "Je krijgt dit als ‘%[1]s’.\nKies wat je krijgt: %[2]s\nAfmelden: %[3]s\n",
	},
}

// Language returns the language in which somebody who asks for this one is written to.
func Language(asked string) string {
	if _, known := languages[asked]; known {
		return asked
	}
	return "en"
}

// Text is an e-mail's words.
type Text struct {
	Subject, Body string
	// Unsubscribe is the link that stops such e-mail, if it can be stopped.
	Unsubscribe string
}

// Item is a notice in words, and the path that it leads to.
type Item struct{ Title, Body, Path string }

// Writer words the e-mail for one account.
type Writer struct {
	// Site is the public URL.
	Site                     string
	SiteName, Language, Name string
}

func (w Writer) texts() texts { return languages[Language(w.Language)] }

// Link words the e-mail with a link. One to confirm may reach a stranger, and so leaves out the name, which anyone can choose.
func (w Writer) Link(purpose Purpose, code string) Text {
	subject, body := w.texts().confirmSubject, w.texts().confirm
	if purpose == Reset {
		subject, body = w.texts().resetSubject, w.texts().reset
	}
	return Text{Subject: fmt.Sprintf(subject, w.SiteName), Body: fmt.Sprintf(body, w.Name, w.Site, w.Site+"/"+string(purpose)+"#"+code)}
}

// Former tells an address that it is no longer the account's.
func (w Writer) Former() Text {
	return Text{Subject: fmt.Sprintf(w.texts().formerSubject, w.SiteName), Body: fmt.Sprintf(w.texts().former, w.Name, w.Site, w.Site+"/account")}
}

// Reminder words one notice.
func (w Writer) Reminder(item Item, unsubscribeCode string) Text {
	return w.signed(oneLine(item.Title), w.list([]Item{item}), unsubscribeCode)
}

// Digest words what waits and what is new. With more, it says that those are not all.
func (w Writer) Digest(waiting, news []Item, more bool, unsubscribeCode string) Text {
	var body string
	if len(waiting) > 0 {
		body += "== " + w.texts().waiting + " ==\n\n" + w.list(waiting)
	}
	if len(news) > 0 {
		body += "== " + w.texts().news + " ==\n\n" + w.list(news)
	}
	if more {
		body += w.texts().more + " " + w.Site + "/\n\n"
	}
	return w.signed(fmt.Sprintf(w.texts().digestSubject, w.SiteName), body, unsubscribeCode)
}

func (w Writer) list(items []Item) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(strings.TrimSpace(oneLine(item.Title)+"\n"+oneLine(item.Body)) + "\n" + w.Site + item.Path + "\n\n")
	}
	return text.String()
}

func (w Writer) signed(subject, body, unsubscribeCode string) Text {
	unsubscribe := w.Site + "/unsubscribe/" + unsubscribeCode
	footer := fmt.Sprintf(w.texts().footer, w.Name, w.Site+"/notices/settings", unsubscribe)
	return Text{Subject: subject, Body: body + "-- \n" + footer, Unsubscribe: unsubscribe}
}

// oneLine keeps a user's words from passing for lines of ours.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
