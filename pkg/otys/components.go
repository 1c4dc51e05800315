package otys

// Format is the version of the record and edition files that this package reads and writes.
const Format = 1

// Components is an edition as its file lists it; docs/editions.md describes each field.
// [NewEdition] checks it and makes it playable.
//
// Its JSON is what an edition's hash covers. A field that a later release adds must be omitted when unset.
type Components struct {
	Format          int                  `json:"format"`
	Name            string               `json:"name"`
	TargetPrestige  int                  `json:"target_prestige"`
	LastRound       int                  `json:"last_round"`
	TieBreaks       []string             `json:"tie_breaks"`
	Start           Cost                 `json:"start"`
	Limits          Limits               `json:"limits"`
	LevelCapacity   []int                `json:"level_capacity"`
	RewardSpaces    int                  `json:"reward_spaces"`
	PublicContracts int                  `json:"public_contracts"`
	CardsDrawn      int                  `json:"cards_drawn"`
	Mechanic        []int                `json:"mechanic"`
	Hacker          []int                `json:"hacker"`
	Store           Store                `json:"store"`
	RewardBacks     map[string]Amounts   `json:"reward_backs"`
	Divers          map[string]DiverTile `json:"divers"`
	Sponsors        []SponsorTile        `json:"sponsors"`
	Contracts       []Contract           `json:"contracts"`
	Rewards         []Reward             `json:"rewards"`
}

// Cost is an amount of credits and batteries.
type Cost struct {
	Credits   int `json:"credits,omitempty"`
	Batteries int `json:"batteries,omitempty"`
}

// Amounts returns the cost as amounts.
func (c Cost) Amounts() Amounts { return Amounts{Credits: c.Credits, Batteries: c.Batteries} }

// Amounts is what is gained, or what was paid.
type Amounts struct {
	Credits     int `json:"credits,omitempty"`
	Batteries   int `json:"batteries,omitempty"`
	NeutralKeys int `json:"neutral_keys,omitempty"`
	Prestige    int `json:"prestige,omitempty"`
}

// Limits is the most that a player can hold (rule 1.8).
type Limits struct {
	Credits     int `json:"credits"`
	Batteries   int `json:"batteries"`
	NeutralKeys int `json:"neutral_keys"`
}

// Store gives the store's prices (rule 4.4). Sell[n] is the gain with n in the row, and Buy[n] the price with n+1.
type Store struct {
	Start int       `json:"start"`
	Sell  []Amounts `json:"sell"`
	Buy   []int     `json:"buy"`
}

// DiverTile is both sides of a diver.
type DiverTile struct {
	Basic    []Effect `json:"basic"`
	Upgraded []Effect `json:"upgraded"`
}

// SponsorTile is both sides of a sponsor.
type SponsorTile struct {
	Standard []Effect `json:"standard"`
	Advanced []Effect `json:"advanced"`
}

// Effect is one step of a tile (rule 4). Kind, with the action "take", is the only kind that may be taken.
type Effect struct {
	Cost   Cost    `json:"cost,omitzero"`
	Gain   Amounts `json:"gain,omitzero"`
	Action string  `json:"action,omitempty"`
	Kind   string  `json:"kind,omitempty"`
}

// Contract is a card, with exactly one of Fixed and Free (rule 5.3).
type Contract struct {
	ID    string     `json:"id"`
	Fixed *Resources `json:"fixed,omitempty"`
	Free  []int      `json:"free,omitempty"`
	Gain  Amounts    `json:"gain,omitzero"`
}

// Reward is a reward token. Back names one of the edition's RewardBacks.
type Reward struct {
	ID    string   `json:"id"`
	Back  string   `json:"back"`
	Front []Effect `json:"front"`
}
