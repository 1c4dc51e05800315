package faults

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// The guarantees that an audit can find broken.
var (
	ErrUnfinished   = errors.New("the game was not played to its end")
	ErrMoveLost     = errors.New("an answered move is not in the record")
	ErrMoveRepeated = errors.New("the record has a move more often than it was made")
	ErrPhantomMove  = errors.New("a client saw a move that is not in the record")
	ErrStreamGap    = errors.New("a stream skipped or repeated an entry")
	ErrNotRatedOnce = errors.New("the game is not rated exactly once")
	ErrEventMissing = errors.New("the subscriber lacks an event")
)

// Audit fails the test unless all games pass Game.Audit, and the subscriber, if there is one, has their events.
func Audit(t testing.TB, games []*Game, subscriber *Subscriber) {
	t.Helper()
	plays := 0
	for _, game := range games {
		var err error
		// Ratings and events may still be on their way. Nothing else gets better by waiting.
		settled := servertest.Await(func() bool {
			if err = game.Audit(t.Context()); err == nil && subscriber != nil {
				err = subscriber.Audit(game)
			}
			return !errors.Is(err, ErrNotRatedOnce) && !errors.Is(err, ErrEventMissing)
		})
		if err != nil {
			t.Errorf("match %s: %v", game.MatchID, err)
		}
		if !settled {
			t.FailNow()
		}
		plays += len(game.answered)
	}
	t.Logf("audited %d games with %d answered plays", len(games), plays)
}

// Audit compares what the guests were told with what the server has now.
func (g *Game) Audit(ctx context.Context) error {
	return errors.Join(g.auditRecord(ctx), g.auditRatings(ctx))
}

func (g *Game) auditRecord(ctx context.Context) error {
	matches := g.guests[0].client.Matches
	match, err := matches.GetMatch(ctx, &rulesv1.GetMatchRequest{MatchId: g.MatchID})
	if err != nil {
		return err
	}
	if ending := match.GetView().GetResult().GetEnding(); ending != rulesv1.Ending_ENDING_PLAYED_OUT {
		return fmt.Errorf("%w: %v at seq %d", ErrUnfinished, ending, match.GetView().GetSeq())
	}
	reply, err := matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: g.MatchID})
	if err != nil {
		return err
	}
	var record otys.Record
	if err := json.Unmarshal([]byte(reply.GetRecord()), &record); err != nil {
		return err
	}
	problems := []error{g.auditAnswers(record.Moves)}
	for _, player := range g.guests {
		problems = append(problems, auditStream(g.seen[player.id], record.Moves))
	}
	return errors.Join(problems...)
}

func (g *Game) auditAnswers(moves []string) error {
	for _, play := range g.answered {
		if end := int(play.Seq) + len(play.Moves); end > len(moves) || !slices.Equal(moves[play.Seq:end], play.Moves) {
			return fmt.Errorf("%w: %q at seq %d", ErrMoveLost, play.Moves, play.Seq)
		}
	}
	// The guests repeat each Play until it is answered, so their entries and their answers are as many.
	byGuests := 0
	for _, entry := range g.entries() {
		if _, isGuest := g.seen[entry.GetActorId()]; isGuest {
			byGuests++
		}
	}
	if byGuests != len(g.answered) {
		return fmt.Errorf("%w: %d entries for %d answers", ErrMoveRepeated, byGuests, len(g.answered))
	}
	return nil
}

// entries is the log as the first guest saw it.
func (g *Game) entries() []*rulesv1.Entry { return g.seen[g.guests[0].id] }

func auditStream(entries []*rulesv1.Entry, moves []string) error {
	seq := 0
	for i, entry := range entries {
		if int(entry.GetVersion()) != i+1 {
			return fmt.Errorf("%w: version %d came after %d", ErrStreamGap, entry.GetVersion(), i)
		}
		for _, step := range entry.GetSteps() {
			if seq >= len(moves) || !shows(step.GetMove(), moves[seq]) {
				return fmt.Errorf("%w: %q at seq %d", ErrPhantomMove, step.GetMove(), seq)
			}
			seq++
		}
	}
	if seq < len(moves) {
		return fmt.Errorf("%w: it ended at seq %d of %d", ErrStreamGap, seq, len(moves))
	}
	return nil
}

// shows reports whether a client's text is a recorded move, as its own seat or another sees it.
func shows(seen, recorded string) bool {
	move, err := otys.DefaultEdition().ParseMove(recorded)
	return err == nil && (seen == recorded || seen == otys.DefaultEdition().FormatMoveForOthers(move))
}

// auditRatings relies on each guest having played this game alone.
func (g *Game) auditRatings(ctx context.Context) error {
	for _, player := range g.guests {
		reply, err := player.client.Scoring.GetProfile(ctx, &scoringv1.GetProfileRequest{AccountId: player.id})
		if err != nil && status.Code(err) != codes.NotFound {
			return err
		}
		rated := int32(0)
		for _, rating := range reply.GetProfile().GetRatings() {
			rated += rating.GetGames()
		}
		if rated != 1 {
			return fmt.Errorf("%w: account %s has %d rated games", ErrNotRatedOnce, player.id, rated)
		}
	}
	return nil
}
