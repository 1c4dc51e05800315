//go:build unix

package localcluster

import (
	"context"
	"fmt"
	"os"
)

// NewStandby returns a second server, which has no data until Follow.
func (p *Postgres) NewStandby() *Postgres { return p.newServer("postgres-2") }

// Follow replaces a stopped server's data by a copy of a primary's, and starts it as its synchronous standby.
func (p *Postgres) Follow(ctx context.Context, primary *Postgres) error {
	if err := os.RemoveAll(p.dataDir()); err != nil {
		return err
	}
	backup := p.program("pg_basebackup", "--dbname", primary.URL(), "--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest")
	if output, err := backup.CombinedOutput(); err != nil {
		return fmt.Errorf("pg_basebackup: %w\n%s", err, output)
	}
	if err := p.Start(); err != nil {
		return err
	}
	if err := p.AwaitReady(ctx); err != nil {
		return err
	}
	if err := primary.Exec(ctx, "ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()"); err != nil {
		return err
	}
	return primary.await(ctx, "SELECT FROM pg_stat_replication WHERE sync_state = 'sync'")
}

// Promote makes a standby a primary, which has no standby of its own.
func (p *Postgres) Promote(ctx context.Context) error { return p.Exec(ctx, "SELECT pg_promote()") }

// AwaitWaitingCommit returns once some commit waits for the synchronous standby.
func (p *Postgres) AwaitWaitingCommit(ctx context.Context) error {
	return p.await(ctx, "SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query = 'COMMIT'")
}

// await returns once a query finds a row.
func (p *Postgres) await(ctx context.Context, query string) error {
	return p.Exec(ctx, "SET statement_timeout = '1min'",
		"DO $$ BEGIN WHILE NOT EXISTS ("+query+") LOOP PERFORM pg_sleep(0.01), pg_stat_clear_snapshot(); END LOOP; END $$")
}
