package talk

import (
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

const (
	// KeptRemarks is how many of its latest remarks a talk keeps.
	KeptRemarks = 1000
	// ShownRemarks is how many of them a stream's message has.
	ShownRemarks = 20

	maxText = 500
)

// Remark is something said: a phrase, or free text.
type Remark struct {
	TalkID    string
	Number    int32
	AccountID string
	Phrase    lobbyv1.Phrase
	Text      string
	Time      time.Time
	// UnheardBy has the listeners who shunned the speaker when it was said.
	UnheardBy []string
}

// NewRemark checks what an account asks to say.
func NewRemark(accountID string, phrase lobbyv1.Phrase, text string) (Remark, error) {
	r := Remark{AccountID: accountID, Phrase: phrase, Text: strings.TrimSpace(text)}
	if _, known := lobbyv1.Phrase_name[int32(phrase)]; !known {
		return r, refusal.UnknownValue("phrase")
	}
	if r.IsText() == (phrase != lobbyv1.Phrase_PHRASE_UNSPECIFIED) || fields.CheckLine("text", r.Text, maxText) != nil {
		return r, refusal.BadRemark(maxText)
	}
	return r, nil
}

// IsText reports whether it is free text.
func (r Remark) IsText() bool { return r.Text != "" }

// Proto returns its message.
func (r Remark) Proto() *lobbyv1.Remark {
	return &lobbyv1.Remark{Number: r.Number, AccountId: r.AccountID, Phrase: r.Phrase, Text: r.Text, Time: timestamppb.New(r.Time)}
}

// Listener is one account's part in a talk. It begins with the first remark that is for the account, and ends with the
// first that is not, so a seat that is taken later opens nothing that was said before.
type Listener struct {
	AccountID string
	// AfterNumber is the last remark before it came.
	AfterNumber int32
	ReadNumber  int32
	Muted       bool
}

// Hears reports whether a listener at a place gets a remark.
func (l Listener) Hears(r Remark, place Place) bool {
	return r.Number > l.AfterNumber && (!l.Muted || r.AccountID == l.AccountID) && (!r.IsText() || !place.IsBot(l.AccountID)) &&
		!slices.Contains(r.UnheardBy, l.AccountID)
}

// Heard returns the messages of those remarks that a listener gets.
func (l Listener) Heard(remarks []Remark, place Place) (heard []*lobbyv1.Remark) {
	for _, r := range remarks {
		if l.Hears(r, place) {
			heard = append(heard, r.Proto())
		}
	}
	return heard
}
