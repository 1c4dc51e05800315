package sqldb

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	connectTimeout = 3 * time.Second
	// hostStagger is the head start of each host over the next one in the URL.
	hostStagger = 200 * time.Millisecond
)

// parseURL adds only settings that a pooler accepts. name shows in pg_stat_activity.
func parseURL(url, name string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("read the database's URL: %w", err)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	config.RuntimeParams["application_name"] = "otys-" + name
	delete(config.RuntimeParams, "search_path")
	config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	return config, nil
}

// splitHosts returns a config for each host of a URL. pgx lists a host twice if it may be tried with and without TLS.
func splitHosts(config *pgx.ConnConfig) []*pgx.ConnConfig {
	var hosts []*pgx.ConnConfig
	for i := range 1 + len(config.Fallbacks) {
		host := config.Copy()
		ways := append([]*pgconn.FallbackConfig{{Host: host.Host, Port: host.Port, TLSConfig: host.TLSConfig}}, host.Fallbacks...)
		host.Host, host.Port, host.TLSConfig = ways[i].Host, ways[i].Port, ways[i].TLSConfig
		host.Fallbacks = slices.DeleteFunc(ways[i+1:], func(way *pgconn.FallbackConfig) bool { return way.Host != host.Host || way.Port != host.Port })
		if !slices.ContainsFunc(hosts, func(earlier *pgx.ConnConfig) bool { return earlier.Host == host.Host && earlier.Port == host.Port }) {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

// findPrimary tries each host once, and returns the first that can commit. It tries them side by side, since pgx
// would wait for a silent host before it tried the next.
func findPrimary(ctx context.Context, config *pgx.ConnConfig, schema string) (*primary, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	hosts := splitHosts(config)
	found, failed := make(chan *primary), make(chan error, len(hosts))
	for i, host := range hosts {
		go func() {
			sleep(ctx, time.Duration(i)*hostStagger)
			candidate, err := connectPrimary(ctx, host, schema)
			if err != nil {
				failed <- err
				return
			}
			select {
			case found <- candidate:
			case <-ctx.Done():
				candidate.close()
				failed <- ctx.Err()
			}
		}()
	}
	var failures []error
	for range hosts {
		select {
		case winner := <-found:
			return winner, nil
		case err := <-failed:
			failures = append(failures, err)
		}
	}
	// A wrong password on one host must not pass for a wait because another host is down.
	if lasting := slices.DeleteFunc(slices.Clone(failures), Transient); len(lasting) > 0 {
		failures = lasting
	}
	return nil, fmt.Errorf("connect to PostgreSQL: %w", errors.Join(failures...))
}
