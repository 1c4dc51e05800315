package main

import (
	"context"
	"path/filepath"

	"github.com/otys-online/otys/internal/localcluster"
)

// measureCluster loads the cluster of `make cluster` through one gateway. Its processor time is that of every
// process, PostgreSQL and NATS included.
func (b *bench) measureCluster(ctx context.Context) error {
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
	defer cluster.Close()
	if err := cluster.Start(ctx); err != nil {
		return err
	}
	b.results.cluster, err = b.playOn(ctx, cluster.Services["gateway"][0].Address, 0)
	return err
}
