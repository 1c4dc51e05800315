package account

import "time"

// Token describes a token without its secret. The JSON form is that of an account's export.
type Token struct {
	ID        string    `json:"id"`
	AccountID string    `json:"-"`
	Label     string    `json:"label,omitempty"`
	Created   time.Time `json:"createTime"`
	Used      time.Time `json:"useTime"`
	// NeverUsed is tracked only for bots. A person's token is used at once, and recording that would cost a write.
	NeverUsed bool `json:"-"`
}
