package notify_test

import (
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
)

// copies make 100,000 of one slow game that waits, each for an account of its own that has been told and gets pushes.
var copies = map[string][]string{
	identity.Rules: {
		"INSERT INTO matches (id, info, deal, salt, uptime) SELECT 'copy-' || i, info, deal, salt, uptime FROM n, matches",
		"INSERT INTO waits (match_id, account_id, deadline) SELECT 'copy-' || i, 'copy-' || i, deadline FROM n, waits",
	},
	identity.Notify: {
		"INSERT INTO turns SELECT 'copy-' || i, 0, 'copy-' || i, 0, warn_at, 0, 0, '' FROM n, turns",
		`INSERT INTO notices SELECT -i, 'copy-' || i, subject, '', 'copy-' || i, '', '', made_at, TRUE, notice
			FROM n, (SELECT * FROM notices LIMIT 1) AS one`,
		"INSERT INTO subscriptions SELECT 'copy-' || i, 'copy-' || i, 'copy-' || i, endpoint, 'copy-' || i, auth, '', made_at, 0 FROM n, subscriptions",
	},
}

// BenchmarkPushAmong100000Games times a turn's push from the moment that the opponent's turn begins. The first turns
// are played while notify, just started, is comparing all games with rules.
func BenchmarkPushAmong100000Games(b *testing.B) {
	s := servertest.Start(b, allowPrivate, func(config *servertest.Config) { config.Clock = nil })
	c := newClub(b, s.Clients)
	id := c.games(1)[0]
	phone := c.device(nil).subscribe(c.ann)
	s.Stop()
	for service, statements := range copies {
		sqltest.WithStore(b, s.Config.DatabaseURL, s.Config.DataDir, service, func(db *sqldb.DB) {
			for _, statement := range statements {
				rows, err := db.Exec(b.Context(), "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "+statement)
				if err != nil || rows != 100_000 {
					b.Fatalf("%s made %d rows: %v", statement, rows, err)
				}
			}
		})
	}
	s.Resume()
	var turns int
	var total, longest time.Duration
	for b.Loop() {
		began := time.Now()
		c.play(c.bob, id)
		turns++
		took := phone.await(turns).arrived.Sub(began)
		total, longest = total+took, max(longest, took)
		c.play(c.ann, id)
		c.awaitNotices(c.ann, notice.YourTurn, 0)
	}
	b.ReportMetric(total.Seconds()/float64(turns), "s/push")
	if b.ReportMetric(longest.Seconds(), "s/slowest"); longest > 2*time.Second {
		b.Errorf("a push took %v", longest)
	}
}
