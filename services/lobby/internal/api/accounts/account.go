// Package accounts keeps people and remote bots, their names and their secrets, and tells the gateway who is calling.
package accounts

import (
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// Account is being replaced by account.Account.
type Account = account.Account

// These too.
const (
	Guest     = account.Guest
	Member    = account.Member
	RemoteBot = account.RemoteBot
	HouseBot  = account.HouseBot
)

func protos(accounts []Account) []*lobbyv1.Account {
	messages := make([]*lobbyv1.Account, len(accounts))
	for i, account := range accounts {
		messages[i] = account.Proto()
	}
	return messages
}
