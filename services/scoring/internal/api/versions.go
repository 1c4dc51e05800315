package api

import (
	"context"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// maxVersions is how many records by version a profile has.
const maxVersions = 100

// showsVersions is false for a person, and for a banned or deleted bot, whose labels are hidden with its name.
func showsVersions(player *scoringv1.Player) bool {
	kind := player.GetKind()
	return (kind == scoringv1.PlayerKind_PLAYER_KIND_REMOTE_BOT || kind == scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT) && !directory.Hidden(player)
}

func (s *service) versionRecords(ctx context.Context, player *scoringv1.Player) (records []*scoringv1.VersionRecord, _ error) {
	if !showsVersions(player) {
		return nil, nil
	}
	totals, err := store.VersionTotals(ctx, s.db, player.GetAccountId(), maxVersions)
	for _, total := range totals {
		records = append(records, total.Record())
	}
	return records, err
}

// addBotVersions gives the seats of described games their labels.
func (s *service) addBotVersions(ctx context.Context, games []career.Game, described []*scoringv1.MatchRating) error {
	var numbers []int64
	seats := map[store.ResultSeat]*scoringv1.SeatRating{}
	for i, game := range games {
		for _, seat := range described[i].GetSeats() {
			if showsVersions(seat.GetPlayer()) {
				numbers, seats[store.ResultSeat{Number: game.Number, Seat: int(seat.GetSeat())}] = append(numbers, game.Number), seat
			}
		}
	}
	labels, err := store.BotVersions(ctx, s.db, numbers)
	for key, seat := range seats {
		seat.BotVersion = labels[key]
	}
	return err
}
