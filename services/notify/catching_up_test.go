package notify_test

import (
	"slices"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

func TestWhatWasToldBeforeARestartIsDroppedByTheNextMove(t *testing.T) {
	s, c := start(t)
	briskID, slowID := c.game(nil), c.game(slow)
	c.awaitNotices(c.bob, notice.YourTurn, 1)
	s.Restart()
	servertest.Eventually(t, "the turn whose timer was lost is told", func() bool {
		s.Clock.Advance(time.Second)
		return len(c.notices(c.bob, notice.YourTurn)) == 2
	})
	s.Restart()
	s.Clock.Tick()
	// Neither leaves a turn that is told at once, and the clock stands still.
	c.play(c.bob, briskID)
	_, err := c.Matches.Resign(c.bob.Ctx, &rulesv1.ResignRequest{MatchId: slowID})
	check(t, err)
	c.awaitNotices(c.bob, notice.YourTurn, 0)
}

func TestAStartComparesAllMatchesAndARoutinePassAThousandInThreeSeconds(t *testing.T) {
	s, c := start(t)
	c.game(live)
	s.Stop()
	exec := func(service, statement string) {
		sqltest.WithStore(t, s.Config.DatabaseURL, s.Config.DataDir, service, func(db *sqldb.DB) {
			_, err := db.Exec(t.Context(), "WITH RECURSIVE n (i) AS (SELECT 1001 UNION ALL SELECT i + 1 FROM n WHERE i < 2100) "+statement)
			check(t, err)
		})
	}
	told := func() (matchIDs []string) {
		sqltest.WithStore(t, s.Config.DatabaseURL, s.Config.DataDir, identity.Notify, func(db *sqldb.DB) {
			var err error
			matchIDs, err = sqldb.Collect(t.Context(), db, sqldb.Value[string], "SELECT match_id FROM turns ORDER BY match_id LIMIT 3")
			check(t, err)
		})
		return matchIDs
	}
	// More than a page of matches wait for somebody who needs no notice. Before them lie as many told ones that have ended.
	exec(identity.Rules, "INSERT INTO matches (id, info, deal, salt, uptime) SELECT 'live' || i, info, deal, salt, uptime FROM n, matches")
	exec(identity.Rules, "INSERT INTO waits (match_id, account_id) SELECT 'live' || i, account_id FROM n, waits")
	exec(identity.Notify, "INSERT INTO turns SELECT 'ended' || i, 0, 'somebody', 0, 0, 0, 0, '' FROM n")
	s.Resume()
	servertest.Eventually(t, "the ended matches are forgotten while the clock stands still", func() bool {
		s.Clock.Tick()
		return len(told()) == 0
	})
	s.Clock.Tick()

	// These stand for ends whose events were lost unnoticed, one on each page.
	exec(identity.Notify, "INSERT INTO turns SELECT 'live' || i || 'a', 0, 'somebody', 0, 0, 0, 0, '' FROM n WHERE i IN (1001, 2100)")
	for _, step := range []struct {
		by   time.Duration
		want []string
	}{
		{4 * time.Minute, []string{"live1001a", "live2100a"}},
		{time.Minute, []string{"live2100a"}},
		{2 * time.Second, []string{"live2100a"}},
		{time.Second, nil},
	} {
		if s.Clock.Advance(step.by); !slices.Equal(told(), step.want) {
			t.Fatalf("after another %v the told matches are %q, want %q", step.by, told(), step.want)
		}
	}
}
