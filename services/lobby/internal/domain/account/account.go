// Package account says what an account is, and what it may do.
package account

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// The kinds of account.
const (
	Guest     = rulesv1.AccountKind_ACCOUNT_KIND_GUEST
	Member    = rulesv1.AccountKind_ACCOUNT_KIND_MEMBER
	RemoteBot = rulesv1.AccountKind_ACCOUNT_KIND_BOT
	HouseBot  = rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT
)

// Account is a person, a remote bot or a house bot. The built-in ones are not stored.
type Account struct {
	ID       string
	Name     string
	Kind     rulesv1.AccountKind
	AuthorID string
	Avatar   Avatar
	// MadeUpName says that the holder has yet to keep or change the name that the server gave.
	MadeUpName bool
	// Banned is also true for a bot whose author is banned.
	Banned    bool
	Deleted   bool
	Organiser bool
	Role      lobbyv1.Role
	Sanctions
	// FixedRating and Description are set for a house bot that the operator added.
	FixedRating int32
	Description string
	// Used is its last call, roughly.
	Used    time.Time
	Created time.Time
	// Changed is the last change that anyone can see. No two changes have the same time.
	Changed time.Time

	PasswordHash, RecoveryHash string
}

// OfHouseBot returns a built-in bot's account.
func OfHouseBot(bot housebot.Bot) Account {
	return Account{ID: bot.ID(), Name: bot.Name, Kind: HouseBot}
}

// IsBot reports whether a program holds the account.
func (a Account) IsBot() bool { return a.Kind == RemoteBot || a.Kind == HouseBot }

// IsHouseBot reports whether the account is one of the server's own bots.
func (a Account) IsHouseBot() bool { return a.Kind == HouseBot }

// HasWorkers reports whether the account is a bot that can play only while a worker is connected.
func (a Account) HasWorkers() bool { return a.Kind == RemoteBot || housebot.IsAdded(a.ID) }

// FixedMu is a house bot's strength on the rating model's scale.
func (a Account) FixedMu() float64 {
	if builtIn, ok := housebot.ByID(a.ID); ok {
		return builtIn.Mu
	}
	return housebot.MuOf(a.FixedRating)
}

// Active reports whether the account may act and play.
func (a Account) Active() bool { return !a.Banned && !a.Deleted }

// Proto returns what anyone may know of the account.
func (a Account) Proto() *lobbyv1.Account {
	account := a.NamedProto()
	if a.Banned && a.NameHidden {
		account.Name = ""
	}
	return account
}

// NamedProto is Proto for moderators, who also see a name that a ban hides.
func (a Account) NamedProto() *lobbyv1.Account {
	account := &lobbyv1.Account{
		Id: a.ID, Name: a.Name, Kind: a.Kind, Bot: a.IsBot(), AuthorId: a.AuthorID,
		Organiser: a.Organiser || a.Role == Operator, Banned: a.Banned, Deleted: a.Deleted, Avatar: a.Avatar.proto(), MadeUpName: a.MadeUpName,
		Role: a.Role, FixedRating: a.FixedRating, Description: a.Description,
	}
	if a.Banned && !a.BanEnd.IsZero() {
		account.BanEndTime = timestamppb.New(a.BanEnd)
	}
	if !a.Created.IsZero() {
		account.CreateTime = timestamppb.New(a.Created)
	}
	return account
}

// Player returns the account as the owner of a seat.
func (a Account) Player() *rulesv1.Player {
	return &rulesv1.Player{AccountId: a.ID, Kind: a.Kind, AuthorId: a.AuthorID, FixedRating: a.FixedRating}
}

// Protos is Proto for a list.
func Protos(accounts []Account) []*lobbyv1.Account {
	messages := make([]*lobbyv1.Account, len(accounts))
	for i, account := range accounts {
		messages[i] = account.Proto()
	}
	return messages
}
