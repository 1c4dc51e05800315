//go:build unix

// Command up runs a cluster on this machine until it is interrupted. Nothing of it is kept.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"

	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/services/server"
)

func main() {
	var options localcluster.Options
	flag.StringVar(&options.Binary, "otys", "bin/otys", "the otys `program`")
	flag.StringVar(&options.Listen, "listen", server.DefaultListen, "`address` of the first gateway")
	flag.IntVar(&options.Copies, "copies", 2, "how many of each service to run")
	flag.BoolVar(&options.Standby, "standby", false, "add a synchronous standby and PgBouncer")
	flag.Parse()
	options.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return !strings.HasPrefix(variable, "OTYS_") && !strings.HasPrefix(variable, "OTEL_")
	})
	if err := run(options); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(options localcluster.Options) error {
	if options.Copies < 1 {
		return fmt.Errorf("-copies is %d, and must be at least 1", options.Copies)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cluster, err := localcluster.New(options)
	if err != nil {
		return err
	}
	defer cluster.Close()
	if err := cluster.Start(ctx); err != nil {
		return err
	}
	describe(cluster)
	<-ctx.Done()
	return nil
}

func describe(cluster *localcluster.Cluster) {
	metrics := map[*localcluster.Process]string{}
	for _, replicas := range cluster.Services {
		for _, replica := range replicas {
			metrics[replica.Process] = "http://" + replica.Metrics + "/metrics"
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "process\tpid\taddress\tmetrics")
	processes := cluster.Processes()
	if cluster.Standby != nil {
		processes = slices.Insert(processes, 1, &cluster.Standby.Process)
	}
	for _, process := range processes {
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", process.Name, process.PID(), process.Address, metrics[process])
	}
	table.Flush()
	fmt.Printf("\nLogs are in %s\nThe operator's token is %s\n", cluster.Dir, cluster.OperatorToken)
	fmt.Printf("The cluster is ready at http://%s; Ctrl-C stops it and removes its data.\n", cluster.Services["gateway"][0].Address)
}
