// Package guard has the rules by which a person keeps others away: blocks, the shield, and who may challenge them.
// To shun somebody is to have blocked them, or to be shielded from them.
package guard

import (
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// MaxBlocks is how many people one person can block.
const MaxBlocks = 500

// Guard is whom one person keeps away. The zero value keeps nobody away.
type Guard struct {
	// Blocked says since when each person is blocked.
	Blocked map[string]time.Time
	// Shield is the zero value while it is down.
	Shield Shield
	// Trusted has the person and their friends, whom the shield lets through.
	Trusted map[string]bool
}

// Open reports whether it keeps nobody away.
func (g Guard) Open() bool { return len(g.Blocked) == 0 && !g.Shield.Up() }

// Shuns reports whether it keeps a person away, and so their bots.
func (g Guard) Shuns(person account.Account) bool {
	return g.Blocks(person.ID) || g.Shield.covers(person) && !g.Trusted[person.ID]
}

// Blocks reports whether a person is blocked by name.
func (g Guard) Blocks(personID string) bool {
	_, blocked := g.Blocked[personID]
	return blocked
}

// CheckNewBlock refuses a block that makes no sense or does not fit.
func (g Guard) CheckNewBlock(self, person account.Account) error {
	switch {
	case person.ID == self.ID || person.IsHouseBot():
		return refusal.CannotBlock()
	case len(g.Blocked) >= MaxBlocks:
		return refusal.TooManyBlocks(MaxBlocks)
	}
	return nil
}

// Company is some accounts with their guards. The zero value has nobody who shuns another.
type Company struct {
	// Guards leaves out those who keep nobody away.
	Guards map[string]Guard
	// Owners has the person behind each account: its holder, or a bot's author.
	Owners map[string]account.Account
}

// Shuns reports whether one of them keeps another away.
func (c Company) Shuns(accountID, otherID string) bool {
	return c.Guards[accountID].Shuns(c.Owners[otherID])
}

// Shunned returns those of the others whom an account keeps away.
func (c Company) Shunned(accountID string, otherIDs []string) (shunnedIDs []string) {
	g := c.Guards[accountID]
	if g.Open() {
		return nil
	}
	for _, id := range otherIDs {
		if g.Shuns(c.Owners[id]) {
			shunnedIDs = append(shunnedIDs, id)
		}
	}
	return shunnedIDs
}

// Shunners returns those of a group who keep another of it away.
func (c Company) Shunners(groupIDs []string) []string {
	return slices.DeleteFunc(slices.Clone(groupIDs), func(id string) bool { return len(c.Shunned(id, groupIDs)) == 0 })
}

// CheckApproach refuses to bring a caller together with somebody whom they keep away. Only that caller may be told so.
func (c Company) CheckApproach(callerID string, otherIDs []string) error {
	shunnedIDs := c.Shunned(callerID, otherIDs)
	if len(shunnedIDs) == 0 {
		return nil
	}
	person := c.Owners[shunnedIDs[0]]
	if c.Guards[callerID].Blocks(person.ID) {
		return refusal.BlockedByYou(person.Name)
	}
	return refusal.ShieldedByYou(person.Name)
}
