package server

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"

	"github.com/otys-online/otys/services/bots"
	"github.com/otys-online/otys/services/gateway"
	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/lobby"
	"github.com/otys-online/otys/services/notify"
	"github.com/otys-online/otys/services/rules"
	"github.com/otys-online/otys/services/scoring"
)

// DefaultListen is the public port of a server that is given none.
const DefaultListen = "127.0.0.1:8080"

const minSecretLength = 16

// Config describes one process. With only Listen and DataDir, it runs everything on SQLite and an embedded NATS.
type Config struct {
	// Services names those to run here; empty means all.
	Services []string
	// Listen is the public host:port, and TLS its certificate.
	Listen string
	TLS    KeyPair
	Domain Domain
	// DataDir holds the SQLite files, the embedded NATS and the operator's editions/.
	DataDir string
	// DatabaseURL names a PostgreSQL database to use instead of SQLite.
	DatabaseURL string
	NATS        NATS
	Cluster     Cluster
	// MetricsListen is the host:port for metrics, profiles and probes. Empty opens none.
	MetricsListen string
	// NoRateLimits lifts every limit on one address or account.
	NoRateLimits bool
	// HolidayDays is the days of a year for which a person may stop their slow clocks.
	HolidayDays int

	Gateway gateway.Config
	Lobby   lobby.Config
	Scoring scoring.Config
	Bots    bots.Config
	Notify  notify.Config

	// Log is silent when nil.
	Log *slog.Logger
	// Clock has the players' time and drives the services' loops; nil means the machine's.
	Clock clock.Clock
}

// KeyPair names the PEM files of a certificate and its key. They are read again when they change.
type KeyPair struct{ CertFile, KeyFile string }

// NATS says where events go.
type NATS struct {
	// URL lists outside servers, separated by commas. Empty embeds one.
	URL string
	// CAFile has the authorities to trust for them, and CredentialsFile a NATS user's JWT and seed.
	CAFile, CredentialsFile string
	// Replicas is how many of them keep each event. 0 means 3 if the URL lists three or more, and otherwise 1.
	Replicas int
	// Listen opens the embedded server to subscribers at a host:port.
	Listen string
	// Password is theirs. When it is empty, one is made and kept in the data folder.
	Password string
}

// Cluster says how processes that each run some of the services reach each other.
type Cluster struct {
	// Secret is the same for all of them.
	Secret string
	// Listen is the host:port at which the others call this one.
	Listen string
	// Addresses lists the host:port of each service that runs elsewhere. A name counts for all its addresses.
	Addresses map[string][]string
	// TLS is the certificate for Listen, and CAFile has the authorities to trust for Addresses.
	TLS    KeyPair
	CAFile string
}

// Services names them all, in the order in which they start.
func Services() []string {
	return []string{identity.Rules, identity.Scoring, identity.Lobby, identity.Bots, identity.Notify, identity.Practice, identity.Gateway}
}

// Optional reports whether a server works without a service, and a data folder or a backup without its store.
func Optional(service string) bool { return service == identity.Notify || service == identity.Practice }

// callees tells whom each service must be able to call.
var callees = map[string][]string{
	identity.Gateway:  {identity.Rules, identity.Lobby, identity.Scoring, identity.Bots},
	identity.Lobby:    {identity.Rules, identity.Scoring},
	identity.Scoring:  {identity.Rules, identity.Lobby},
	identity.Bots:     {identity.Rules},
	identity.Notify:   {identity.Rules, identity.Lobby},
	identity.Practice: {identity.Rules, identity.Lobby, identity.Bots},
}

func (c *Config) runs(service string) bool {
	return len(c.Services) == 0 || slices.Contains(c.Services, service)
}

// runsAll reports whether this process is a whole server.
func (c *Config) runsAll() bool {
	return !slices.ContainsFunc(Services(), func(service string) bool { return !c.runs(service) && !Optional(service) })
}

func (c *Config) stores() bool {
	return slices.ContainsFunc(Stores(), c.runs)
}

// ownsDataDir reports whether this process keeps files there that no other may touch.
func (c *Config) ownsDataDir() bool {
	return c.NATS.URL == "" || c.DatabaseURL == "" && c.stores() || c.Domain.Name != ""
}

// Check reports the choices that are missing or contradict each other, by the names of their flags.
func (c *Config) Check() error {
	var problems []error
	check := func(wrong bool, format string, args ...any) {
		if wrong {
			problems = append(problems, fmt.Errorf(format, args...))
		}
	}
	for _, service := range c.Services {
		if !slices.Contains(Services(), service) {
			return fmt.Errorf("there is no service %q; choose from %s", service, strings.Join(Services(), ", "))
		}
	}
	check(c.DataDir == "" && c.ownsDataDir() && c.runsAll(), "--data must name a folder")
	check((c.TLS.CertFile == "") != (c.TLS.KeyFile == ""), "--tls-cert and --tls-key go together")
	problems = append(problems, c.checkDomain())
	check((c.Cluster.TLS.CertFile == "") != (c.Cluster.TLS.KeyFile == ""), "--cluster-cert and --cluster-key go together")
	check(c.HolidayDays < 0 || c.HolidayDays > rules.MaxHolidayDays, "--holiday-days must be from 0 to %d", rules.MaxHolidayDays)
	check(c.NATS.URL != "" && c.NATS.Listen != "", "--nats-listen opens the embedded NATS, which --nats replaces")
	check(c.DatabaseURL != "" && !strings.HasPrefix(c.DatabaseURL, "postgres://") && !strings.HasPrefix(c.DatabaseURL, "postgresql://"),
		"--database must be a postgres:// URL")
	if c.runsAll() && c.Cluster.Listen == "" {
		return errors.Join(problems...)
	}

	check(c.NATS.URL == "" && !c.runsAll(), "a process that runs only some services needs --nats")
	check(c.DatabaseURL == "" && c.stores() && !c.runsAll(), "a process that runs only some services needs --database")
	check(len(c.Cluster.Secret) < minSecretLength, "a cluster needs --cluster-secret, of at least %d characters", minSecretLength)
	check(c.Cluster.Listen == "" && !c.runs(identity.Gateway), "a process without the gateway needs --cluster-listen")
	for _, callee := range Services() {
		needed := slices.ContainsFunc(Services(), func(caller string) bool {
			return c.runs(caller) && slices.Contains(callees[caller], callee)
		})
		addresses := c.Cluster.Addresses[callee]
		check(needed && !c.runs(callee) && len(addresses) == 0, "--%s-at must say where the %[1]s service runs", callee)
		for _, address := range addresses {
			_, _, err := net.SplitHostPort(address)
			check(err != nil, "--%s-at takes host:port, not %q", callee, address)
		}
	}
	return errors.Join(problems...)
}
