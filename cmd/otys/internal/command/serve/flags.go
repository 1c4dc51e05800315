package serve

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"github.com/otys-online/otys/services/gateway"
	"github.com/otys-online/otys/services/lobby"
	"github.com/otys-online/otys/services/rules"
	"github.com/otys-online/otys/services/scoring"
	"github.com/otys-online/otys/services/server"
)

// choices is the command line: the server's Config, and the flags that need reading before they fit in it.
type choices struct {
	config              server.Config
	lan, open           bool
	trustedProxies      []string
	logLevel, logFormat string
	addresses           map[string]*[]string
}

func (c *choices) declare(flags *pflag.FlagSet) {
	flags.SortFlags = false
	c.declarePublicPort(flags)
	c.declareDomain(flags)
	c.declareStorage(flags)
	c.declareAccounts(flags)
	c.declareMail(flags)
	c.declareRatings(flags)
	flags.IntVar(&c.config.Bots.Thinkers, "bot-thinkers", 0,
		"think for hard, master, hints, analyses and reviews on `N` cores (default half of them, or all in a process that runs only bots)")
	flags.IntVar(&c.config.Bots.Effort, "bot-effort", 0, "look at `N` positions for each of those turns (default full strength)")
	flags.BoolVar(&c.config.Notify.AllowPrivateTargets, "allow-private-targets", false,
		"let pushes and webhooks go to this machine and private networks, and over plain HTTP; for tests and trusted users")
	c.declareCluster(flags)
	flags.StringVar(&c.config.MetricsListen, "metrics-listen", "", "open a private port at `ADDR` for /metrics, /debug/pprof/ and the probes")
	flags.StringVar(&c.logLevel, "log-level", "info", "log from this `LEVEL` up: debug, info, warn or error")
	flags.StringVar(&c.logFormat, "log-format", "text", "`FORMAT` of the log: text or json")
}

func (c *choices) declarePublicPort(flags *pflag.FlagSet) {
	config := &c.config
	flags.StringVar(&config.Listen, "listen", server.DefaultListen, "`ADDR` of the public port")
	flags.BoolVar(&c.open, "open", false, "open the page in a browser, also if the server is running already")
	flags.BoolVar(&c.lan, "lan", false, "let in the devices on the home network, and print a QR code for them")
	flags.StringVar(&config.Gateway.PublicURL, "public-url", "", "`URL` at which others reach the server, for invitations")
	flags.StringVar(&config.TLS.CertFile, "tls-cert", "", "serve HTTPS with the certificate in this PEM `FILE`, reloaded when it changes")
	flags.StringVar(&config.TLS.KeyFile, "tls-key", "", "PEM `FILE` with that certificate's key")
	flags.StringSliceVar(&c.trustedProxies, "trusted-proxies", nil, "addresses or `NETWORKS` whose X-Forwarded-For counts")
	flags.BoolVar(&config.NoRateLimits, "no-rate-limits", false, "lift the limits on one address or account, for load tests")
	flags.IntVar(&config.Gateway.MaxConnections, "max-connections", gateway.DefaultMaxConnections, "turn away connections beyond `N`")
	flags.IntVar(&config.Gateway.MaxCalls, "max-calls", gateway.DefaultMaxCalls, "shed load beyond `N` calls in progress")
	flags.DurationVar(&config.Gateway.ClientTimeout, "client-timeout", gateway.DefaultClientTimeout,
		"cut off a client that stops sending a request, or stops reading, for this `TIME`")
}

func (c *choices) declareStorage(flags *pflag.FlagSet) {
	config := &c.config
	flags.StringVar(&config.DataDir, "data", server.DefaultDataDir(), "data `DIR`; the editions in its editions/ are offered at tables")
	flags.StringVar(&config.DatabaseURL, "database", "", "PostgreSQL `URL`, instead of SQLite in the data folder")
	flags.StringVar(&config.NATS.URL, "nats", "", "`URLS` of NATS servers, instead of the embedded one")
	flags.StringVar(&config.NATS.CAFile, "nats-ca", "", "use TLS to NATS, and trust the authorities in this PEM `FILE`")
	flags.StringVar(&config.NATS.CredentialsFile, "nats-credentials", "", "`FILE` with a NATS user's JWT and seed")
	flags.IntVar(&config.NATS.Replicas, "nats-replicas", 0, "keep each event on `N` servers (default 3 if --nats lists three, or else 1)")
	flags.StringVar(&config.NATS.Listen, "nats-listen", "", "let subscribers read the embedded NATS at `ADDR`")
	flags.StringVar(&config.NATS.Password, "nats-password", "", "their `PASSWORD` (default: made once, and kept in the data folder)")
}

func (c *choices) declareAccounts(flags *pflag.FlagSet) {
	accounts := &c.config.Lobby
	flags.Func("sign-up", "`WHO` may make an account: open or invitation (default open)", func(who string) error {
		accounts.SignUpByInvitation = strings.EqualFold(who, "invitation")
		if !accounts.SignUpByInvitation && !strings.EqualFold(who, "open") {
			return errors.New("choose open or invitation")
		}
		return nil
	})
	flags.StringVar(&accounts.OperatorToken, "operator-token", "", "`TOKEN` for otys admin (default: made once, and kept in the data folder)")
	flags.BoolVar(&accounts.NoFreeText, "no-free-text", false, "let players say only the fixed phrases to each other")
	accounts.GuestExpiry = lobby.DefaultGuestExpiry
	flags.Var(days{&accounts.GuestExpiry}, "guest-expiry", "delete a guest that has been unused for this `TIME`; 0 is never")
	flags.IntVar(&c.config.HolidayDays, "holiday-days", rules.DefaultHolidayDays, "let a player stop their slow clocks for `N` days a year")
}

func (c *choices) declareRatings(flags *pflag.FlagSet) {
	c.config.Scoring = scoring.DefaultConfig()
	ratings := &c.config.Scoring
	flags.Float64Var(&ratings.GuestWeight, "guest-weight", ratings.GuestWeight, "`WEIGHT` of a game against a guest, from 0 to 1")
	flags.IntVar(&ratings.MinRounds, "min-rounds", ratings.MinRounds, "do not rate a match that is given up before round `N`")
	flags.IntVar(&ratings.RepeatGames, "repeat-games", ratings.RepeatGames, "count `N` games against one opponent in full; 0 is no limit")
	flags.Var(days{&ratings.RepeatWindow}, "repeat-window", "the `TIME` within which those games are counted")
	flags.BoolVar(&ratings.RateOwnBots, "rate-own-bots", ratings.RateOwnBots, "rate games among an author and their bots")
	flags.IntVar(&ratings.ProvisionalGames, "provisional-games", ratings.ProvisionalGames, "keep a player off the main board until `N` games")
	flags.Var(days{&ratings.InactiveAfter}, "inactive-after", "take a player off the board after this `TIME` without a rated game; 0 is never")
	flags.StringSliceVar(&ratings.RatedEditions, "rated-editions", ratings.RatedEditions, "`NAMES` of the editions that are rated (default all)")
	flags.BoolVar(&ratings.RateVariant, "rate-variant", ratings.RateVariant, "rate games with the designer's variant")
	flags.BoolVar(&ratings.RateAdvancedSponsors, "rate-advanced-sponsors", ratings.RateAdvancedSponsors, "rate games with advanced sponsors")
	flags.IntVar(&ratings.SeasonMonths, "season-months", ratings.SeasonMonths, "a season lasts `N` months")
	flags.StringSliceVar(&ratings.SeasonStarts, "season-starts", ratings.SeasonStarts, "`DATES` on which seasons start, such as 2027-09-01")
}

func (c *choices) declareCluster(flags *pflag.FlagSet) {
	cluster := &c.config.Cluster
	flags.StringVar(&cluster.Secret, "cluster-secret", "", "the `SECRET` that all processes of a cluster share")
	flags.StringVar(&cluster.Listen, "cluster-listen", "", "`ADDR` at which the other processes call this one")
	flags.StringVar(&cluster.TLS.CertFile, "cluster-cert", "", "use TLS between processes, with the certificate in this PEM `FILE`")
	flags.StringVar(&cluster.TLS.KeyFile, "cluster-key", "", "PEM `FILE` with that certificate's key")
	flags.StringVar(&cluster.CAFile, "cluster-ca", "", "use TLS to the other processes, and trust the authorities in this PEM `FILE`")
	c.addresses = map[string]*[]string{}
	for _, service := range []string{"rules", "lobby", "scoring", "bots", "notify", "practice"} {
		c.addresses[service] = flags.StringSlice(service+"-at", nil, "`ADDRS` of the "+service+" service; a DNS name counts for all its addresses")
	}
}
