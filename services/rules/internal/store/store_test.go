package store_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const day = 24 * time.Hour

type fixture struct {
	*store.Store
	t *testing.T
}

func open(t *testing.T, db sqltest.Opener, migrations sqldb.Migrations) fixture {
	opened := db.Open(t, platform.StoreMigrations(migrations)...)
	f := fixture{store.New(opened, outbox.New(opened, nil)), t}
	go f.Commit(t.Context())
	return f
}

func newFixture(t *testing.T) fixture {
	t.Parallel()
	return open(t, sqltest.New(t), store.Migrations)
}

// at is a moment on a server that has never been down.
func at(since time.Duration) match.Moment {
	when := time.Unix(1_800_000_000, 0).Add(since)
	return match.Moment{Time: when, Uptime: when.UnixMilli()}
}

func (f fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// want compares a reply as fmt prints it.
func (f fixture) want(got any, err error) func(want string) {
	return func(want string) {
		f.t.Helper()
		if text := fmt.Sprint(got); err != nil || text != want {
			f.t.Errorf("got %s (%v), want %s", text, err, want)
		}
	}
}

// create starts a match in which ann moves first, against bob unless the info has players.
func (f fixture) create(id string, since time.Duration, info *rulesv1.MatchInfo) *match.Match {
	info.MatchId, info.TournamentId = id, "seated"
	if info.Players == nil {
		info.Players = []*rulesv1.Player{{AccountId: "ann"}, {AccountId: "bob"}}
	}
	m, err := match.Deal(info, otys.DefaultEdition(), at(since))
	f.check(err)
	f.check(f.Create(f.t.Context(), m))
	return m
}

func (f fixture) add(m *match.Match, entry match.Entry, err error) (*match.Match, error) {
	f.check(err)
	next, err := m.After(entry)
	f.check(err)
	return next, f.Append(f.t.Context(), m, next)
}

func (f fixture) play(m *match.Match, since time.Duration, move string) (*match.Match, error) {
	moves, err := m.ParseMoves([]string{move}, 1)
	f.check(err)
	entry, err := m.ProposePlay(match.Play{ActorID: "ann", Moves: moves}, at(since))
	return f.add(m, entry, err)
}

func (f fixture) resign(m *match.Match) {
	entry, err := m.ProposeResignation("ann", 0, at(0))
	_, err = f.add(m, entry, err)
	f.check(err)
}

// list reads a whole list, one match a page.
func (f fixture) list(q store.ListQuery) (ids []string, _ error) {
	for q.After, q.Limit = store.Top(), 1; ; {
		page, err := f.List(f.t.Context(), q)
		if err != nil || len(page) == 0 {
			return ids, err
		}
		ids, q.After = append(ids, page[0].MatchID), page[0]
	}
}

func slow(turn time.Duration) *rulesv1.MatchInfo {
	return &rulesv1.MatchInfo{Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: int32(turn.Seconds())}}}
}

func TestOnlyOneChangeGetsAnIDOrAVersion(t *testing.T) {
	f := newFixture(t)
	m := f.create("m", 0, &rulesv1.MatchInfo{})
	f.want(f.Create(t.Context(), m), nil)("create match m: another change came first")
	played, err := f.play(m, time.Second, "key 1")
	f.check(err)
	if _, err := f.play(m, time.Second, "key 2"); !errors.Is(err, store.ErrConflict) {
		t.Errorf("a second entry 1 got %v", err)
	}
	f.want(f.Entries(t.Context(), m.Header, 0, 9))(fmt.Sprint([]match.Entry{played.Last}))
	f.want(f.Heads(t.Context(), []string{"m", "none"}))("[{m 1}]")
	f.want(f.Awaiting(t.Context(), "ann", "", 9))("[{m 1}]")
	if _, err := f.Header(t.Context(), "none"); !errors.Is(err, store.ErrNotFound) || err.Error() != "load match none: not in the store" {
		t.Errorf("an unknown match got %v", err)
	}
}

func TestAnEndingGetsTheNextNumberAndLeavesNothingWaiting(t *testing.T) {
	f := newFixture(t)
	first, second := f.create("first", 0, slow(time.Hour)), f.create("second", 0, &rulesv1.MatchInfo{Rated: true})
	f.want(f.Due(t.Context(), at(time.Hour).Uptime-1, 9))("[]")
	f.want(f.Due(t.Context(), at(time.Hour).Uptime, 9))("[first]")
	f.resign(second)
	f.resign(first)
	f.want(f.FinishedAfter(t.Context(), "bob", 0, 9))("[{second 1800000000000 1 0} {first 1800000000000 2 0}]")
	f.want(f.AnyDeadline(t.Context()))("false")
	f.want(f.Awaiting(t.Context(), "ann", "", 9))("[]")
	f.want(f.stalled(99*day, 0, 0))("[]")
}

func TestTurnsAreListedByTheirDeadline(t *testing.T) {
	f := newFixture(t)
	f.create("friendly-old", -20*day, &rulesv1.MatchInfo{})
	f.create("friendly-new", 0, &rulesv1.MatchInfo{})
	f.create("rated-3-days", -11*day, &rulesv1.MatchInfo{Rated: true})
	_, err := f.play(f.create("rated-13-days", -13*day, &rulesv1.MatchInfo{Rated: true}), -day, "key 1")
	f.check(err)
	f.create("7-days", 0, slow(7*day))
	f.create("54-minutes", -6*time.Minute, slow(time.Hour))
	f.create("2-days", -day, slow(3*day))
	f.want(f.list(store.ListQuery{AccountID: "ann", Filter: rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE}))(
		"[54-minutes 2-days rated-3-days 7-days rated-13-days friendly-new friendly-old]")
}

func TestAnUnlistedMatchIsInNoListButItsPlayersOwn(t *testing.T) {
	f := newFixture(t)
	for _, id := range []string{"ended", "running"} {
		for _, other := range []string{"house-easy", "shared-bot"} {
			players := []*rulesv1.Player{{AccountId: other}, {AccountId: "ann"}}
			if m := f.create(id+"-"+other, 0, &rulesv1.MatchInfo{Unlisted: true, Players: players}); id == "ended" {
				f.resign(m)
			}
		}
	}
	for filter := range rulesv1.MatchFilter_name {
		for _, accountID := range []string{"", "ann", "house-easy", "shared-bot"} {
			f.want(f.list(store.ListQuery{AccountID: accountID, Filter: rulesv1.MatchFilter(filter)}))("[]")
		}
		// A caller without a token has the empty id, and so counts as the owner of everybody's list.
		f.want(f.list(store.ListQuery{Filter: rulesv1.MatchFilter(filter), WithUnlisted: true}))("[]")
	}
	f.want(f.list(store.ListQuery{AccountID: "shared-bot", WithUnlisted: true}))("[running-shared-bot ended-shared-bot]")
}

// stalled stores a heartbeat, and lists the stall checks that are due by it.
func (f fixture) stalled(since, uptime, graceLeft time.Duration) ([]string, error) {
	beat, err := f.UpdateGrace(f.t.Context(), func(store.GraceBeat) store.GraceBeat {
		return store.GraceBeat{Time: at(since).Time.UnixMilli(), Uptime: uptime.Milliseconds(), GraceLeft: graceLeft.Milliseconds()}
	})
	f.check(err)
	return f.DueStallChecks(f.t.Context(), beat, 9)
}

func TestAStalledMatchGetsOneGraceAlsoIfTheFirstReleaseStoredIt(t *testing.T) {
	t.Parallel()
	db, released := sqltest.New(t), store.Migrations
	released.Through = 1
	m := open(t, db, released).create("m", 0, &rulesv1.MatchInfo{Rated: true})

	f := open(t, db, store.Migrations)
	f.want(f.stalled(14*day-time.Millisecond, 0, 0))("[]")
	f.want(f.stalled(14*day, 0, time.Hour))("[]")
	f.want(f.stalled(20*day, time.Hour-time.Millisecond, day))("[]")
	f.want(f.stalled(20*day, time.Hour, day))("[m]")

	moved, err := f.play(m, 20*day, "key 1")
	f.check(err)
	f.check(f.PutOffStallCheck(t.Context(), moved, at(20*day).Time))
	f.want(f.stalled(34*day, 2*time.Hour, time.Second))("[]")
	f.want(f.stalled(34*day, 2*time.Hour+time.Second, 0))("[m]")
}

func TestErasedLabelsLeaveMatchesAndResults(t *testing.T) {
	f := newFixture(t)
	labelled := func(id string) *match.Match {
		return f.create(id, 0, &rulesv1.MatchInfo{Players: []*rulesv1.Player{{AccountId: "ann", Label: "Annie"}, {AccountId: "bob", Label: "Bobby"}}})
	}
	f.resign(labelled("ended"))
	readBefore := labelled("ending")
	f.check(f.EraseLabels(t.Context(), "ann"))
	f.resign(readBefore)

	results, err := f.Results(t.Context(), 0, 9)
	f.check(err)
	var labels []string
	for _, result := range results {
		header, err := f.Header(t.Context(), result.GetInfo().GetMatchId())
		f.check(err)
		for _, player := range append(header.Info.GetPlayers(), result.GetInfo().GetPlayers()...) {
			labels = append(labels, player.GetLabel())
		}
	}
	f.want(strings.Join(labels, ","), nil)(",Bobby,,Bobby,,Bobby,,Bobby")
}
