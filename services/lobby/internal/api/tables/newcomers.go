package tables

import (
	"context"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// newcomer is an account that is about to get one seat.
type newcomer struct {
	account account.Account
	label   string
	// asked means that the seat is only kept, until the account answers.
	asked bool
	// presence is set for a remote bot that is seated unasked, and so must have room.
	presence *Presence
}

// ownSeats returns the caller once, or once for each of the people at one screen.
func ownSeats(caller account.Account, labels []string) ([]newcomer, error) {
	if len(labels) == 0 {
		return []newcomer{{account: caller}}, nil
	}
	if len(labels) > otys.MaxPlayers {
		return nil, refusal.TooManyValues("seat_labels", otys.MaxPlayers)
	}
	var own []newcomer
	for _, text := range labels {
		label, err := names.Label(text)
		if err != nil {
			return nil, err
		}
		own = append(own, newcomer{account: caller, label: label})
	}
	return own, nil
}

// lineUp is a request that names others to play with.
type lineUp interface {
	GetBots() []string
	GetOpponents() []string
}

// findOthers looks up the bots and the opponents that a request names.
func (s *Service) findOthers(ctx context.Context, caller account.Account, request lineUp) ([]newcomer, error) {
	if len(request.GetBots())+len(request.GetOpponents()) > otys.MaxPlayers {
		return nil, refusal.TooManyValues("bots and opponents", otys.MaxPlayers-1)
	}
	var others []newcomer
	for i, name := range slices.Concat(request.GetBots(), request.GetOpponents()) {
		account, found, err := store.LookUpAccount(ctx, s.db, name)
		switch {
		case err != nil:
			return nil, err
		case i < len(request.GetBots()) && !account.IsBot():
			return nil, refusal.BotNotFound(name)
		case !found:
			return nil, refusal.AccountNotFound(name)
		case account.ID == caller.ID, !account.IsBot() && slices.ContainsFunc(others, func(n newcomer) bool { return n.account.ID == account.ID }):
			return nil, refusal.AlreadyAtTable(account.Name)
		}
		others = append(others, newcomer{account: account})
	}
	return others, nil
}

// approach decides for each of the others whether it is seated at once or asked first.
func (s *Service) approach(ctx context.Context, others []newcomer) error {
	var botIDs []string
	for _, other := range others {
		if !other.account.Active() {
			return refusal.OpponentUnavailable(other.account.ID)
		}
		if other.account.Kind == account.RemoteBot {
			botIDs = append(botIDs, other.account.ID)
		}
	}
	connected, err := s.Presences(ctx, botIDs)
	if err != nil {
		return err
	}
	for i := range others {
		other := &others[i]
		switch presence := connected[other.account.ID]; {
		case other.account.Kind != account.RemoteBot:
			other.asked = !other.account.IsBot()
		case presence == nil:
			return refusal.BotOffline(other.account.Name)
		case presence.Asks:
			other.asked = true
		default:
			other.presence = presence
		}
	}
	return nil
}

// seat places newcomers at a table, once the store has confirmed what was found out before the transaction.
func (s *Service) seat(ctx context.Context, tx *sqldb.Tx, t *table, newcomers []newcomer) error {
	for _, n := range newcomers {
		if current, err := store.Account(ctx, tx, n.account.ID); err != nil {
			return err
		} else if !current.Active() {
			return refusal.OpponentUnavailable(current.ID)
		}
		if n.presence == nil {
			continue
		}
		if room, err := n.presence.HasRoom(ctx, tx); err != nil {
			return err
		} else if !room {
			return refusal.BotBusy(n.account.Name, n.presence.Capacity)
		}
	}
	return t.place(newcomers, s.env.Now())
}
