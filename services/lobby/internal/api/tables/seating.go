package tables

import (
	"context"
	"errors"
	"slices"

	"github.com/otys-online/otys/internal/housebot"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// ownSeats returns the caller once, or once for each of the people at one screen.
func (s *Service) ownSeats(caller account.Account, labels []string) ([]table.Newcomer, error) {
	if len(labels) == 0 {
		return []table.Newcomer{{Account: caller}}, nil
	}
	if len(labels) > otys.MaxPlayers {
		return nil, refusal.TooManyValues("seat_labels", otys.MaxPlayers)
	}
	if err := caller.CheckNotMuted(s.env.Now()); err != nil { // A label is free text.
		return nil, err
	}
	var own []table.Newcomer
	for _, text := range labels {
		label, err := names.Label(text)
		if err != nil {
			return nil, err
		}
		own = append(own, table.Newcomer{Account: caller, Label: label})
	}
	return own, nil
}

// findOthers looks up the bots and the opponents that a request names.
func (s *Service) findOthers(ctx context.Context, caller account.Account, bots, opponents []string) ([]table.Newcomer, error) {
	if len(bots)+len(opponents) > otys.MaxPlayers {
		return nil, refusal.TooManyValues("bots and opponents", otys.MaxPlayers-1)
	}
	var others []table.Newcomer
	for i, name := range slices.Concat(bots, opponents) {
		other, found, err := store.LookUpAccount(ctx, s.db, name)
		// A person's stored name may be a house bot's, and must not hide it where only a bot will do.
		if house, ok := housebot.ByName(names.Key(name)); ok && i < len(bots) && !other.IsBot() {
			other, found = account.OfHouseBot(house), true
		}
		switch {
		case err != nil:
			return nil, err
		case i < len(bots) && !other.IsBot():
			return nil, refusal.BotNotFound(name)
		case !found:
			return nil, refusal.AccountNotFound(name)
		case other.ID == caller.ID, !other.IsBot() && hasNewcomer(others, other.ID):
			return nil, refusal.AlreadyAtTable(other.Name)
		}
		others = append(others, table.Newcomer{Account: other})
	}
	return others, nil
}

func hasNewcomer(newcomers []table.Newcomer, accountID string) bool {
	return slices.ContainsFunc(newcomers, func(n table.Newcomer) bool { return n.Account.ID == accountID })
}

// seatingPlan is what a request to seat players found out before its transaction, which may call no other service.
type seatingPlan struct {
	caller    account.Account
	newcomers []table.Newcomer
	// botIDs are the bots with workers that were looked up, and presences has those of them that are connected.
	botIDs    []string
	presences map[string]*Presence
}

// planSeating decides for each newcomer whether it is seated at once or challenged. seatedBotIDs are at the table already.
func (s *Service) planSeating(ctx context.Context, caller account.Account, newcomers []table.Newcomer, seatedBotIDs []string) (plan seatingPlan, err error) {
	plan = seatingPlan{caller: caller, newcomers: newcomers, botIDs: seatedBotIDs}
	for _, n := range newcomers {
		if !n.Account.Active() {
			return plan, refusal.OpponentUnavailable(n.Account.ID)
		}
		if n.Account.HasWorkers() {
			plan.botIDs = append(plan.botIDs, n.Account.ID)
		}
	}
	if plan.presences, err = s.Presences(ctx, plan.botIDs); err != nil {
		return plan, err
	}
	for i, n := range newcomers {
		switch presence := plan.presences[n.Account.ID]; {
		case n.Account.ID == caller.ID:
		case !n.Account.HasWorkers():
			newcomers[i].Challenged = !n.Account.IsBot()
		case presence == nil:
			return plan, refusal.BotOffline(n.Account.Name)
		default:
			newcomers[i].Challenged = presence.Asks && !n.Account.IsHouseBot()
		}
	}
	return plan, nil
}

var errPlanOutdated = errors.New("a bot has come to the table since the seating was planned")

// changeSeats plans the seating, then runs edit on the table in a transaction. It plans again if a bot has come to the table meanwhile.
func (s *Service) changeSeats(ctx context.Context, before *table.Table, caller account.Account, newcomers []table.Newcomer,
	edit func(*sqldb.Tx, *table.Table, seatingPlan) error,
) (*table.Table, error) {
	for {
		plan, err := s.planSeating(ctx, caller, newcomers, before.WorkerBotIDs())
		if err != nil {
			return nil, err
		}
		t, err := s.changeAsCaller(ctx, before.ID, func(tx *sqldb.Tx, t *table.Table, _ account.Account) error {
			before = t.Clone()
			if slices.ContainsFunc(t.WorkerBotIDs(), func(id string) bool { return !slices.Contains(plan.botIDs, id) }) {
				return errPlanOutdated
			}
			return edit(tx, t, plan)
		})
		if !errors.Is(err, errPlanOutdated) {
			return t, err
		}
	}
}

// seat places a plan's newcomers at a table, and begins the game if that fills it.
func (s *Service) seat(ctx context.Context, tx *sqldb.Tx, t *table.Table, plan seatingPlan) error {
	if err := t.Place(plan.newcomers, plan.caller, s.env.Now()); err != nil {
		return err
	}
	known, err := store.Accounts(ctx, tx, t.AccountIDs(table.Taken, table.Invited))
	if err != nil {
		return err
	}
	for i, n := range plan.newcomers {
		if !known[n.Account.ID].Active() {
			return refusal.OpponentUnavailable(n.Account.ID)
		}
		// A rematch can keep several seats for one account, which is one challenge.
		if n.Challenged && !n.Account.IsBot() && !hasNewcomer(plan.newcomers[:i], n.Account.ID) {
			if err := checkChallenger(ctx, tx, t, plan.caller, n.Account); err != nil {
				return err
			}
			if err := s.countChallenge(ctx, tx, plan.caller, n.Account); err != nil {
				return err
			}
		}
	}
	if err := s.keepApart(ctx, tx, t, plan); err != nil {
		return err
	}
	for _, botID := range t.WorkerBotIDs() {
		if err := admitBot(ctx, tx, t, plan, botID, known); err != nil {
			return err
		}
	}
	if !t.Full() {
		return nil
	}
	return s.begin(ctx, tx, t)
}

// admitBot holds a remote bot to its capacity. If the caller's own request is the cause of a problem, it is refused.
// Otherwise the bot is dropped from the table, but only when that is full: a seat at an open table holds no reservation, or
// anyone could keep a bot from playing by leaving tables open.
func admitBot(ctx context.Context, tx *sqldb.Tx, t *table.Table, plan seatingPlan, botID string, known map[string]account.Account) error {
	presence := plan.presences[botID]
	if housebot.IsAdded(botID) { // It has no capacity, but its workers may have gone while the table was open.
		if t.Full() && (presence == nil || !known[botID].Active()) {
			t.DropBot(botID, lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER)
		}
		return nil
	}
	if presence == nil {
		// A bot that took its seat itself may be playing without a stream, and so without a capacity.
		if t.Full() && slices.ContainsFunc(t.SeatsOf(botID, table.Taken), func(seat *table.Seat) bool { return seat.Unasked }) {
			t.DropBot(botID, lobbyv1.DeclineReason_DECLINE_REASON_NO_ANSWER)
		}
		return nil
	}
	capacity, err := presence.capacity(ctx, tx, known[botID].Name)
	if err != nil {
		return err
	}
	problem := capacity.CheckRoom()
	if botID != plan.caller.ID {
		if problem == nil {
			if err := capacity.CheckShare([]string{table.OwnerID(plan.caller)}, t.Options); err != nil {
				return err
			}
		} else if hasNewcomer(plan.newcomers, botID) && !presence.Asks {
			return problem
		}
	}
	if problem == nil {
		problem = capacity.CheckShare(t.OpponentsOf(botID, known), t.Options)
	}
	if problem != nil && t.Full() {
		if botID == plan.caller.ID {
			return problem
		}
		t.DropBot(botID, lobbyv1.DeclineReason_DECLINE_REASON_BUSY)
	}
	return nil
}
