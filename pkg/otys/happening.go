package otys

// Happening is one thing that a move caused. It holds nothing hidden. Its code says which other
// fields are set; pieces are named by their words in a move, and components by their ids.
type Happening struct {
	Code      Code
	Seat      Seat
	Level     Level
	Resources Stock
	Source    Source
	Amounts   Amounts
	Kind      string
	Diver     string
	Key       string
	Contract  string
	Reward    string
	Space     int
	From      int
	To        int
	Count     int
	Round     int
}

// Code says what happened. The codes have the numbers of HappeningCode in happening.proto, which explains each.
type Code uint8

// The codes, each with the fields that it sets.
const (
	Gained           Code = iota + 1 // Seat, Source, Amounts
	GainLost                         // Seat, Source, Amounts
	Paid                             // Seat, Source, Amounts
	Propelled                        // Seat, Diver, From, To
	KeyPlayed                        // Seat, Key, Level, Diver
	SponsorsRotated                  //
	Skipped                          // Seat, Source
	Doubled                          // Seat, Source
	Took                             // Seat, Source, Kind, Level
	Sold                             // Seat, Kind, Level
	Bought                           // Seat, Kind, Level
	MechanicImproved                 // Seat, Space, Count
	HackerImproved                   // Seat, Space, Count
	Drew                             // Seat, Count
	Kept                             // Seat, Count
	DeckRenewed                      // Count
	Copied                           // Seat, Source, Diver, Level
	Explored                         // Seat, Reward, Level, Space
	RewardRemoved                    // Seat, Reward, Level
	RewardRefilled                   // Reward, Level, Space
	Claimed                          // Seat, Reward, Level, Space
	Upgraded                         // Seat, Diver
	Recalled                         // Seat, Key
	Hauled                           // Seat, Kind, From, Level
	Fulfilled                        // Seat, Contract, Resources, Level, Space
	ContractRefilled                 // Contract, Space
	KeySpent                         // Seat, Key, Count
	KeysCleared                      // Seat, Count
	Surfaced                         // Seat, Diver, Level
	Stayed                           // Seat, Diver, Level
	TurnBegan                        // Seat, Round
	RoundBegan                       // Round
	LastRoundBegan                   // Round, and Seat if it reached the target prestige
	GameOver                         // Round
)

// Source is where an effect, a gain or a cost comes from.
type Source struct {
	Type SourceType
	// Upgraded is set for a sponsor's advanced side and a diver's upgraded side.
	Upgraded bool
	// Seat is the owner of a copied diver, or the seat that paid a spy's fee.
	Seat Seat
	// ID is a sponsor's number, a diver's word, or the id of a reward or a contract.
	ID string
}

// SourceType sorts sources. The types have the numbers of SourceType in position.proto.
type SourceType uint8

// The types of source.
const (
	FromSponsor SourceType = iota + 1
	FromDiver
	FromCopiedDiver
	FromReward
	FromRewardBack
	FromContract
	FromStore
	FromPropeller
	FromStay
	FromSpyFee
)
