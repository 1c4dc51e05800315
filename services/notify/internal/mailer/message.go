package mailer

import (
	"cmp"
	"encoding/base64"
	"net/mail"
	"slices"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
)

// runesInWord keeps an encoded word within RFC 2047's 75 characters.
const runesInWord = 11

// Message is an e-mail in plain text, so that no name in it can be markup.
type Message struct {
	// ID is the same at each attempt, so that a mailbox can drop a repeat.
	ID                string
	To, Subject, Body string
	// SiteName is the sender's name, unless the operator gave one.
	SiteName string
	Language string
	Time     time.Time
	// Unsubscribe is the URL that stops such messages, if they can be stopped.
	Unsubscribe string
}

func (m *Mailer) compose(message Message) (*gomail.Msg, error) {
	composed := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	composed.FromMailAddress(&mail.Address{Name: cmp.Or(m.from.Name, message.SiteName), Address: m.from.Address})
	composed.Subject(literal(message.Subject))
	composed.SetMessageIDWithValue(message.ID + "@" + m.site)
	composed.SetDateWithValue(message.Time)
	composed.SetGenHeader(gomail.HeaderContentLang, message.Language)
	// This keeps out-of-office replies away (RFC 3834).
	composed.SetGenHeader("Auto-Submitted", "auto-generated")
	if message.Unsubscribe != "" {
		composed.SetGenHeaderPreformatted(gomail.HeaderListUnsubscribe, "<"+message.Unsubscribe+">")
		composed.SetGenHeaderPreformatted(gomail.HeaderListUnsubscribePost, "List-Unsubscribe=One-Click")
	}
	composed.SetBodyString(gomail.TypeTextPlain, message.Body)
	return composed, composed.To(message.To)
}

// literal encodes a subject that a reader would otherwise decode, as for a player named =?utf-8?q?…?=.
// The library encodes only what is not ASCII.
func literal(subject string) string {
	if !strings.Contains(subject, "=?") {
		return subject
	}
	var words []string
	for part := range slices.Chunk([]rune(subject), runesInWord) {
		words = append(words, "=?UTF-8?b?"+base64.StdEncoding.EncodeToString([]byte(string(part)))+"?=")
	}
	return strings.Join(words, " ")
}
