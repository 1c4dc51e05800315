//go:build unix

// Package localcluster runs a whole cluster on one machine without containers: PostgreSQL, three NATS servers and
// copies of each service, with TLS on every link between them.
package localcluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	"github.com/otys-online/otys/services/server"
)

const gateway = "gateway"

// Options shape a cluster.
type Options struct {
	// Binary is the otys program.
	Binary string
	// Copies is how many of each service run: 2 when it is 0.
	Copies int
	// Standby adds a synchronous standby, and a PgBouncer in transaction mode before each of the two servers. Every
	// second copy of a service then goes through those.
	Standby bool
	// Listen is the first gateway's address; empty means any free one.
	Listen string
	// Env has NAME=VALUE for all services, such as the OTYS_ variables of further flags.
	Env []string
	// Via returns the address at which one process is to call another, so that a test can come between them.
	Via func(from, to *Process) string
}

// Cluster is the processes, running or not, and a temporary folder with their logs.
type Cluster struct {
	Dir string
	// Postgres is the primary. Standby and Poolers exist only with Options.Standby.
	Postgres, Standby *Postgres
	Poolers           []*Process
	NATS              []*Process
	// Services has the copies of each by its name. A gateway's Address is its public port, which is plain HTTP.
	Services map[string][]*Replica
	// Certs serve all links but PostgreSQL's. Secret is the services' own, and the password for NATS.
	Certs                 testcerts.Files
	Secret, OperatorToken string
}

// Replica is one process of a service.
type Replica struct {
	*Process
	// Metrics is the host:port of its metrics, profiles and probes.
	Metrics string
}

// New prepares a cluster and starts nothing. It needs Close.
func New(options Options) (_ *Cluster, err error) {
	c := &Cluster{Services: map[string][]*Replica{}, Secret: rand.Text(), OperatorToken: rand.Text()}
	if c.Dir, err = os.MkdirTemp("", "otys-cluster-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			c.Close()
		}
	}()
	if c.Certs, err = testcerts.Write(c.Dir); err != nil {
		return nil, err
	}
	if c.Postgres, err = newPostgres(); err != nil {
		return nil, err
	}
	c.Postgres.Log = filepath.Join(c.Dir, "postgres.log")
	if options.Standby {
		if err := c.prepareStandby(); err != nil {
			return nil, err
		}
	}
	if err := c.prepareNATS(); err != nil {
		return nil, err
	}
	c.prepareServices(options)
	return c, nil
}

func (c *Cluster) prepareStandby() error {
	c.Standby = c.Postgres.NewStandby()
	for _, server := range []*Postgres{c.Postgres, c.Standby} {
		pooler, err := server.NewPooler("transaction")
		if err != nil {
			return err
		}
		c.Poolers = append(c.Poolers, pooler)
	}
	return nil
}

// databases lists the processes that a replica names in its database's URL.
func (c *Cluster) databases(service string, replica *Replica) []*Process {
	switch {
	case c.Standby == nil:
		return []*Process{&c.Postgres.Process}
	case slices.Index(c.Services[service], replica)%2 == 1:
		return c.Poolers
	}
	return []*Process{&c.Postgres.Process, &c.Standby.Process}
}

func (c *Cluster) newProcess(kind string, index int, address string) *Process {
	name := fmt.Sprintf("%s-%d", kind, index+1)
	return &Process{Name: name, Address: address, Log: filepath.Join(c.Dir, name+".log")}
}

func (c *Cluster) prepareServices(options Options) {
	for _, service := range server.Services() {
		for i := range cmp.Or(options.Copies, 2) {
			c.Services[service] = append(c.Services[service], &Replica{c.newProcess(service, i, freeport.Address()), freeport.Address()})
		}
	}
	first := c.Services[gateway][0]
	first.Address = cmp.Or(options.Listen, first.Address)
	if options.Via == nil {
		options.Via = func(_, to *Process) string { return to.Address }
	}
	for service, replicas := range c.Services {
		for _, replica := range replicas {
			env := slices.Concat(options.Env, c.variables(service, replica, options.Via))
			replica.isReady = replica.probe
			replica.command = func() *exec.Cmd {
				cmd := exec.Command(options.Binary, "serve", service)
				cmd.Env = env
				return cmd
			}
		}
	}
}

// variables configure a replica. They are not flags, which would show the secrets to anyone who lists processes.
func (c *Cluster) variables(service string, replica *Replica, via func(from, to *Process) string) []string {
	var natsURLs []string
	for _, server := range c.NATS {
		natsURLs = append(natsURLs, c.natsURL(via(replica.Process, server)))
	}
	var databases []string
	for _, server := range c.databases(service, replica) {
		databases = append(databases, via(replica.Process, server))
	}
	listen := "OTYS_CLUSTER_LISTEN="
	if service == gateway {
		listen = "OTYS_LISTEN="
	}
	variables := []string{
		listen + replica.Address,
		"OTYS_METRICS_LISTEN=" + replica.Metrics,
		"OTYS_DATA=" + c.Dir,
		"OTYS_DATABASE=" + c.Postgres.URLAt(databases...),
		"OTYS_NATS=" + strings.Join(natsURLs, ","),
		"OTYS_NATS_CA=" + c.Certs.Cert,
		"OTYS_CLUSTER_SECRET=" + c.Secret,
		"OTYS_CLUSTER_CERT=" + c.Certs.Cert,
		"OTYS_CLUSTER_KEY=" + c.Certs.Key,
		"OTYS_CLUSTER_CA=" + c.Certs.Cert,
		"OTYS_OPERATOR_TOKEN=" + c.OperatorToken,
	}
	for callee, copies := range c.Services {
		if callee == gateway || callee == service {
			continue
		}
		var addresses []string
		for _, other := range copies {
			addresses = append(addresses, via(replica.Process, other.Process))
		}
		variables = append(variables, "OTYS_"+strings.ToUpper(callee)+"_AT="+strings.Join(addresses, ","))
	}
	return variables
}

func (r *Replica) probe(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+r.Metrics+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New(response.Status)
	}
	return nil
}

// Processes lists all but the standby: PostgreSQL, its poolers, NATS, and then the services with the gateways last.
func (c *Cluster) Processes() []*Process {
	all := slices.Concat([]*Process{&c.Postgres.Process}, c.Poolers, c.NATS)
	for _, service := range server.Services() {
		for _, replica := range c.Services[service] {
			all = append(all, replica.Process)
		}
	}
	return all
}

// Start starts every process at once, and waits until all are ready.
func (c *Cluster) Start(ctx context.Context) error {
	for _, process := range c.Processes() {
		if err := process.Start(); err != nil {
			return err
		}
	}
	if err := c.AwaitReady(ctx); err != nil || c.Standby == nil {
		return err
	}
	return c.Standby.Follow(ctx, c.Postgres)
}

// AwaitReady waits until every process serves.
func (c *Cluster) AwaitReady(ctx context.Context) error {
	for _, process := range c.Processes() {
		if err := process.AwaitReady(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Close kills every process and removes all data and logs.
func (c *Cluster) Close() {
	if c.Postgres != nil {
		for _, process := range slices.Backward(c.Processes()[1:]) {
			process.Stop(syscall.SIGKILL)
		}
		if c.Standby != nil {
			c.Standby.Crash()
		}
		c.Postgres.Close()
	}
	os.RemoveAll(c.Dir)
}
