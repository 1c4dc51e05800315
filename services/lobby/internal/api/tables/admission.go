package tables

import (
	"context"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// checkAdmission refuses a newcomer whom a table does not ask for. While scoring is away nobody passes a range of
// ratings, since a seat can start the game and so cannot be taken back.
func (s *Service) checkAdmission(ctx context.Context, t *table.Table, newcomer account.Account) error {
	if err := t.Admission.CheckKind(newcomer); err != nil || !t.Admission.AsksRating() {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, scoringTimeout)
	defer cancel()
	known, _ := s.scoring.GetRatings(ctx, &scoringv1.GetRatingsRequest{AccountIds: []string{newcomer.ID}})
	for _, rated := range known.GetAccounts() {
		for _, rating := range rated.GetRatings() {
			if int(rating.GetPlayers()) == len(t.Seats) {
				return t.Admission.CheckRating(rating.GetRating())
			}
		}
	}
	return refusal.RatingUnchecked()
}
