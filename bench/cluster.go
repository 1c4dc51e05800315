package main

import (
	"context"
	"path/filepath"

	"github.com/otys-online/otys/internal/testkit/localcluster"
)

// startCluster seats the tables at one gateway of the cluster of `make cluster`. Its processor time is that of every
// process, PostgreSQL and NATS included.
func (b *bench) startCluster(ctx context.Context, c *contender) error {
	binary, err := filepath.Abs(b.binary)
	if err != nil {
		return err
	}
	cluster, err := localcluster.New(localcluster.Options{
		Binary: binary, Copies: b.copies, Env: []string{"OTYS_NO_RATE_LIMITS=true", "OTYS_LOG_LEVEL=warn"},
	})
	if err != nil {
		return err
	}
	c.onStop(func() { cluster.Close() })
	if err := cluster.Start(ctx); err != nil {
		return err
	}
	return seat(ctx, c, cluster.Services["gateway"][0].Address, b.nativeSize())
}
