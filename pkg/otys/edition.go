package otys

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the built-in edition
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
)

// DefaultEditionName is the name of the edition that is played unless another is chosen.
const DefaultEditionName = "house-1"

//go:embed editions/house-1.json
var house1 []byte

// Edition is a checked set of components, with the tables that make play fast.
// It is safe to share between goroutines, and must not be changed.
type Edition struct {
	Components

	canonical []byte
	hash      string
	cards     map[string]Card
	tokens    map[string]Token

	tiles
	prices
	notation
}

// DefaultEdition returns the built-in edition house-1.
func DefaultEdition() *Edition { return defaultEdition() }

var defaultEdition = sync.OnceValue(func() *Edition {
	e, err := ParseEdition(house1)
	if err != nil {
		panic("otys: the built-in edition is invalid: " + err.Error())
	}
	return e
})

// BuiltinEdition finds an edition that comes with this package.
func BuiltinEdition(name string) (*Edition, error) {
	if name != DefaultEditionName {
		return nil, fmt.Errorf("%s is not a built-in edition; %s", quoted(name), Suggest(name, []string{DefaultEditionName}))
	}
	return DefaultEdition(), nil
}

// ParseEdition reads an edition from plain JSON, and refuses unknown fields.
func ParseEdition(data []byte) (*Edition, error) {
	// Zero is a valid value of these two, so another one must show that they were left out.
	const unset = -1 << 31
	c := Components{RewardSpaces: unset, Store: Store{Start: unset}}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil {
		return nil, fmt.Errorf("not an edition: %w", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("not an edition: text follows its end")
	}
	switch {
	case c.RewardSpaces == unset:
		return nil, Problems{{Field: "reward_spaces", Reason: "is missing"}}
	case c.Store.Start == unset:
		return nil, Problems{{Field: "store.start", Reason: "is missing"}}
	}
	return NewEdition(c)
}

// NewEdition checks components and copies them into an edition. It refuses them with [Problems].
func NewEdition(c Components) (*Edition, error) {
	if err := c.check().orNil(); err != nil {
		return nil, err
	}
	if c.TieBreaks == nil {
		c.TieBreaks = []string{}
	}
	canonical, err := json.Marshal(c)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(canonical)
	e := &Edition{canonical: canonical, hash: hex.EncodeToString(sum[:]), cards: map[string]Card{}, tokens: map[string]Token{}}
	// Reading the text back leaves the edition no slice or map in common with the caller.
	if err := json.Unmarshal(canonical, &e.Components); err != nil {
		return nil, err
	}
	for i, contract := range e.Contracts {
		e.cards[contract.ID] = Card(i)
	}
	for i, reward := range e.Rewards {
		e.tokens[reward.ID] = Token(i + 1)
	}
	e.compileTiles()
	e.compilePrices()
	e.compileNotation()
	return e, nil
}

// CanonicalJSON is the edition as compact JSON. Files that differ only in layout, in the order of
// their fields or in amounts of 0 give the same bytes, in this release and every later one.
func (e *Edition) CanonicalJSON() []byte { return bytes.Clone(e.canonical) }

// Hash identifies the edition's content: the SHA-256 of its canonical JSON, in lower-case hex.
func (e *Edition) Hash() string { return e.hash }

// Card finds the contract with this id.
func (e *Edition) Card(id string) (Card, bool) {
	card, ok := e.cards[id]
	return card, ok
}

// Token finds the reward token with this id.
func (e *Edition) Token(id string) (Token, bool) {
	token, ok := e.tokens[id]
	return token, ok
}

// Reward describes a token, which must not be [NoToken].
func (e *Edition) Reward(t Token) *Reward { return &e.Rewards[t-1] }

// SponsorEffects is the effects on one side of a sponsor.
func (e *Edition) SponsorEffects(s Sponsor) []Effect { return e.faces[sponsorTile(s)].effects }

// DiverEffects is the effects on one side of a diver.
func (e *Edition) DiverEffects(d Diver, upgraded bool) []Effect {
	if upgraded {
		return e.Divers[d.String()].Upgraded
	}
	return e.Divers[d.String()].Basic
}

func (e *Edition) contractIDs() []string {
	ids := make([]string, len(e.Contracts))
	for i, contract := range e.Contracts {
		ids[i] = contract.ID
	}
	return ids
}

func (e *Edition) rewardIDs() []string {
	ids := make([]string, len(e.Rewards))
	for i, reward := range e.Rewards {
		ids[i] = reward.ID
	}
	return ids
}
