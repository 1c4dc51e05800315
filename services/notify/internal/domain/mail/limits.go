package mail

import "time"

// MaxAccounts may share one address, as a family's do.
const MaxAccounts = 5

const day = 24 * time.Hour

// Limit is how many links may be asked for within a period, which starts at the first.
type Limit struct {
	name   string
	Count  int
	Period time.Duration
}

// The limits of whoever asks, who is told when one is reached.
var (
	ConfirmationsByAccount = Limit{"confirmations", 5, day}
	RequestsByClient       = Limit{"requests from", 60, time.Hour}
)

// The limits of whoever receives. Reaching one is kept quiet, since it tells that others have asked.
var (
	ConfirmationsByMailbox = []Limit{{"confirmations to", 5, day}, {"confirmations a month to", 15, 30 * day}}
	ResetsByAccount        = []Limit{{"resets", 3, time.Hour}, {"resets a day", 10, day}}
)

// For returns the key under which the limit is counted for somebody.
func (l Limit) For(subject string) string { return Hash(l.name + "\n" + subject) }
