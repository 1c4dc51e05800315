package ledger

import (
	"context"
	"maps"
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// batch records results in one transaction. A generation is one full set of ratings; a rebuild fills a new one.
type batch struct {
	ledger     *Ledger
	tx         *sqldb.Tx
	generation int64
	meetings   meetings
}

func (l *Ledger) newBatch(tx *sqldb.Tx, generation int64) batch {
	return batch{ledger: l, tx: tx, generation: generation, meetings: newMeetings(tx, generation)}
}

// record rates a result and stores what it means. New results and rebuilds both come through here, and the numbers
// depend only on the results so far and their policies.
func (b batch) record(ctx context.Context, result store.Result) (career.Game, error) {
	game := career.NewGame(result.MatchResult, result.Policy.JudgeResult(result.MatchResult))
	if result.Voided {
		game.UnratedReason = scoringv1.UnratedReason_UNRATED_REASON_VOIDED
	}
	if game.Rated() {
		if err := (rater{batch: b, result: result, game: &game}).rate(ctx); err != nil {
			return game, err
		}
	}
	if err := b.countForVersions(ctx, game, result.GetBotVersions()); err != nil {
		return game, err
	}
	return game, store.AddGame(ctx, b.tx, b.generation, game)
}

// rater rates one game, and fills in its seats' ratings and weights.
type rater struct {
	batch
	result store.Result
	game   *career.Game
}

// standings has one board's standing for each of a game's accounts.
type standings map[string]store.Standing

func (r rater) players() []*rulesv1.Player { return r.result.GetInfo().GetPlayers() }

func (r rater) rate(ctx context.Context) error {
	allTime, err := r.load(ctx, store.AllTime, func(string) rating.Skill { return rating.Newcomer() })
	if err != nil {
		return err
	}
	weights, err := r.weigh(ctx, allTime)
	if err != nil {
		return err
	}
	if r.game.UnratedReason = policy.JudgeWeights(weights); !r.game.Rated() {
		return nil
	}
	r.meetings.add(*r.game)
	season := r.result.Policy.Seasons.At(r.game.FinishTime)
	inSeason, err := r.load(ctx, season.ID(), func(accountID string) rating.Skill { return allTime[accountID].Skill.SoftReset() })
	if err != nil {
		return err
	}
	changed := r.play(allTime, weights)
	for i := range r.game.Seats {
		seat := &r.game.Seats[i]
		seat.Weight, seat.Discounts = weights[i].Game, weights[i].Discounts
		seat.RatingBefore = allTime[seat.AccountID].Skill.Points()
		seat.RatingAfter = seat.RatingBefore
		if after, ok := changed[seat.AccountID]; ok {
			seat.RatingAfter = after.Skill.Points()
		}
	}
	if err := store.AddSeason(ctx, r.tx, r.generation, season); err != nil {
		return err
	}
	return r.save(ctx, slices.AppendSeq(slices.Collect(maps.Values(changed)), maps.Values(r.play(inSeason, weights))))
}

// load returns the players' standings in a season. Those who have none there start with the skill given.
func (r rater) load(ctx context.Context, season string, start func(accountID string) rating.Skill) (standings, error) {
	stored, err := store.StandingsIn(ctx, r.tx, r.generation, season, accountIDs(r.players()))
	found := standings{}
	for _, player := range r.players() {
		id := player.GetAccountId()
		board := store.Board{Season: season, Players: len(r.players()), Bots: player.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_BOT}
		standing, ok := store.FindStanding(stored, id, board.Players)
		if !ok {
			standing = store.Standing{Generation: r.generation, Board: board, AccountID: id, Skill: start(id)}
		}
		if !policy.HasOwnRating(player) {
			standing.Skill = r.result.Policy.FixedSkill(id, player.GetFixedRating())
		}
		found[id] = standing
	}
	return found, err
}

func (r rater) weigh(ctx context.Context, allTime standings) ([]policy.Weight, error) {
	judge := r.result.Policy
	seats := make([]policy.Seat, len(r.players()))
	for i, player := range r.players() {
		before := allTime[player.GetAccountId()]
		seats[i] = policy.Seat{
			Player: player, Rating: before.Skill.Points(), Absent: policy.Absent(r.result.GetResult(), i),
			NewcomerLeft: r.game.Seats[i].Left && judge.GamesToQualify(before.Weight) > 0,
		}
	}
	if err := r.meetings.count(ctx, judge, seats, r.game.FinishTime); err != nil {
		return nil, err
	}
	weights := judge.Weigh(seats, r.result.GetInfo().GetTournamentId() != "")
	policy.DenyAbsentees(seats, r.ratingInputs(allTime, weights), weights)
	return weights, nil
}

func (r rater) ratingInputs(before standings, weights []policy.Weight) []rating.Player {
	players := make([]rating.Player, len(r.game.Seats))
	for i, seat := range r.game.Seats {
		players[i] = rating.Player{Skill: before[seat.AccountID].Skill, Place: seat.Place, Weights: weights[i].Duels}
	}
	return players
}

// play returns the standings that the game changes. Of a house bot's, only the counts change.
func (r rater) play(before standings, weights []policy.Weight) standings {
	changed := standings{}
	for i, skill := range rating.Update(r.ratingInputs(before, weights)) {
		seat := r.game.Seats[i]
		if weights[i].Game == 0 && policy.HasOwnRating(r.players()[i]) {
			continue
		}
		// A house bot may hold several seats, and has still played one game.
		if other, ok := changed[seat.AccountID]; ok && other.Wins > before[seat.AccountID].Wins {
			continue
		}
		standing := before[seat.AccountID]
		// A loss that lowers an absentee's all-time rating could still raise the season's, which is less certain.
		if !policy.Absent(r.result.GetResult(), i) || skill.Score() < standing.Skill.Score() {
			standing.Skill = skill
		}
		if policy.HasOwnRating(r.players()[i]) {
			standing.Form = standing.Form.With(career.FormGame{Place: seat.Place, RatingChange: standing.Skill.Points() - before[seat.AccountID].Skill.Points()})
		}
		standing.LastPlayed = r.game.FinishTime
		standing.Weight += weights[i].Game
		standing.Games++
		if seat.Place == 1 {
			standing.Wins++
		}
		changed[seat.AccountID] = standing
	}
	return changed
}

func (r rater) save(ctx context.Context, changed []store.Standing) error {
	accounts, err := store.Accounts(ctx, r.tx, accountIDs(r.players()))
	if err != nil {
		return err
	}
	for _, player := range r.players() {
		id := player.GetAccountId()
		if _, known := accounts[id]; known {
			continue
		}
		accounts[id] = store.Account{ID: id, Guest: player.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_GUEST}
		if err := store.SaveAccount(ctx, r.tx, accounts[id]); err != nil {
			return err
		}
	}
	for i, standing := range changed {
		changed[i].Status = r.ledger.status(standing, accounts[standing.AccountID])
	}
	return store.SaveStandings(ctx, r.tx, changed)
}

func accountIDs(players []*rulesv1.Player) []string {
	ids := make([]string, len(players))
	for i, player := range players {
		ids[i] = player.GetAccountId()
	}
	return ids
}
