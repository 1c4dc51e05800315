package bot

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/words"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// lookUpTimeout is a little longer than the server waits for a match to be rated.
	lookUpTimeout = 8 * time.Second
	// rememberedMatches bounds the journal, since a match's ending may go to another worker.
	rememberedMatches = 4 * maxCapacity
)

// journal logs how each of a worker's matches begins and ends, and saves its record.
type journal struct {
	session *remote.Session
	site    string
	log     *log.Logger
	records recordFolder
	matches *lru.Cache[string, *playedMatch]
	// quiet leaves out the beginnings and the ends, which a series tells itself.
	quiet bool
}

// playedMatch is this worker's part in a match. The client asks about a match from one goroutine at a time.
type playedMatch struct {
	// announced is closed once its first line is in the log.
	announced chan struct{}
	thinking  thinking
	// tries counts the questions about the present position.
	tries int
}

// thinking is the time from question to answer, without any wait for a free copy.
type thinking struct {
	total, longest time.Duration
	answers        int
}

func (t *thinking) add(took time.Duration) {
	if took > 0 {
		t.total, t.longest, t.answers = t.total+took, max(t.longest, took), t.answers+1
	}
}

func (t thinking) String() string {
	round := func(d time.Duration) time.Duration { return d.Round(100 * time.Microsecond) }
	return fmt.Sprintf("thought %v over %s, at most %v", round(t.total), words.Count(t.answers, "answer", "answers"), round(t.longest))
}

func newJournal(ctx context.Context, session *remote.Session, log *log.Logger, records recordFolder) *journal {
	matches, _ := lru.New[string, *playedMatch](rememberedMatches) // It fails only for a size below 1.
	return &journal{session: session, site: session.PublicURL(ctx), log: log, records: records, matches: matches}
}

// ownSeats lists the seats that the bot had at the start.
func (j *journal) ownSeats(view *rulesv1.View) (seats []int32) {
	for i, player := range view.GetInfo().GetPlayers() {
		if player.GetAccountId() == j.session.Account.GetId() {
			seats = append(seats, int32(i+1))
		}
	}
	return seats
}

// asked notes a question. The opponents' names are looked up on the side, so that no move waits for them.
func (j *journal) asked(ctx context.Context, turn client.Turn) *playedMatch {
	id := turn.View.GetMatchId()
	match, known := j.matches.Get(id)
	if !known {
		match = &playedMatch{announced: make(chan struct{})}
		j.matches.Add(id, match)
		go func() {
			defer close(match.announced)
			if j.quiet {
				return
			}
			if opponents := j.opponents(ctx, turn.View); ctx.Err() == nil {
				j.log.Printf("match %s: playing %s: %s", printable.Line(id), opponents, link(j.site, "match", id))
			}
		}()
	}
	if turn.Refusal == nil {
		match.tries = 0
	} else {
		j.log.Printf("match %s: refused %s", printable.Line(id), printable.Line(turn.Refusal.Error()))
	}
	match.tries++
	return match
}

func (j *journal) opponents(ctx context.Context, view *rulesv1.View) string {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	request := &lobbyv1.GetAccountsRequest{}
	for _, player := range view.GetInfo().GetPlayers() {
		if id := player.GetAccountId(); id != j.session.Account.GetId() {
			request.Ids = append(request.Ids, id)
		}
	}
	found, _ := j.session.Accounts.GetAccounts(ctx, request) // Without the lobby, ids must do.
	names := slices.Clone(request.GetIds())
	for i, id := range names {
		names[i] = printable.Line(id)
		for _, account := range found.GetAccounts() {
			if account.GetId() == id {
				names[i] = remote.Name(account)
			}
		}
	}
	return cmp.Or(strings.Join(names, ", "), "itself")
}

func (j *journal) saveRecord(ctx context.Context, id string) {
	if err := j.records.save(ctx, j.session.Client, id); err != nil && ctx.Err() == nil {
		j.log.Print(remote.Sentence(err))
	}
}

// ended logs a match's outcome, with as much as the server can tell in time.
func (j *journal) ended(ctx context.Context, view *rulesv1.View) {
	if j.quiet {
		return
	}
	id := view.GetMatchId()
	limited, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	rated, err := j.session.Scoring.GetMatchRating(limited, &scoringv1.GetMatchRatingRequest{MatchId: id, Wait: true})
	parts := []string{placesOf(view.GetResult(), j.ownSeats(view))}
	if err == nil {
		parts = append(parts, against(rated.GetMatch(), j.session.Account.GetId()), ratingOf(rated.GetMatch(), j.session.Account.GetId()))
	} else {
		parts = append(parts, "against "+j.opponents(ctx, view), "the rating is not known yet")
	}
	if match, known := j.matches.Peek(id); known {
		<-match.announced
		j.matches.Remove(id)
		parts = append(parts, match.thinking.String())
	}
	j.log.Printf("match %s has ended: %s; %s", printable.Line(id), strings.Join(parts, "; "), link(j.site, "replay", id))
}

func placesOf(result *rulesv1.Result, seats []int32) string {
	var places []string
	for _, seat := range seats {
		if int(seat) <= min(len(result.GetPlaces()), len(result.GetPrestige())) {
			places = append(places, placeText(result.GetPlaces()[seat-1], len(result.GetPlaces()), result.GetPrestige()[seat-1]))
		}
	}
	return cmp.Or(strings.Join(places, ", and "), noPlaces)
}
