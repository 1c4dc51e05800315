package mail

import (
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// Purpose is what a link does. It is also the page to which the link leads.
type Purpose string

// The purposes.
const (
	Confirm Purpose = "confirm"
	Reset   Purpose = "reset"
)

// Life is how long a link works.
func (p Purpose) Life() time.Duration {
	if p == Reset {
		return time.Hour
	}
	return 24 * time.Hour
}

// Link is one that was asked for.
type Link struct {
	ID, AccountID string
	Purpose       Purpose
	Address       string
	// Stamp is the account's at that time. The link ends when a new password changes that.
	Stamp   string
	Expires time.Time
}

// Hash returns what is stored of a link's secret, which is random and long enough for a fast hash.
func Hash(code string) string {
	sum := sha256.Sum256([]byte(code))
	return hex.EncodeToString(sum[:])
}
