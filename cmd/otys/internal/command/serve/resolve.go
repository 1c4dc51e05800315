package serve

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/services/server"
)

// resolve turns the flags and their variables into a Config that has been checked.
func (c *choices) resolve(cmd *cobra.Command, services []string) (server.Config, error) {
	if err := readVariables(cmd.Flags()); err != nil {
		return server.Config{}, err
	}
	config := c.config
	config.Services = services
	config.Listen = withHost(config.Listen)
	config.MetricsListen, config.NATS.Listen = withHost(config.MetricsListen), withHost(config.NATS.Listen)
	config.Cluster.Listen = withHost(config.Cluster.Listen)
	config.Cluster.Addresses = map[string][]string{}
	for service, addresses := range c.addresses {
		config.Cluster.Addresses[service] = trimmed(*addresses)
	}
	config.Scoring.RatedEditions, config.Scoring.SeasonStarts = trimmed(config.Scoring.RatedEditions), trimmed(config.Scoring.SeasonStarts)

	if err := c.resolveDomain(&config, cmd.Flags()); err != nil {
		return config, err
	}
	if slices.Equal(services, []string{"bots"}) {
		config.Bots.Thinkers = cmp.Or(config.Bots.Thinkers, runtime.GOMAXPROCS(0))
	}

	var problems [5]error
	config.Log, problems[0] = newLogger(cmd.ErrOrStderr(), c.logLevel, c.logFormat)
	config.Gateway.TrustedProxies, problems[1] = parseNetworks(trimmed(c.trustedProxies))
	config.Gateway.PublicURL, problems[2] = parseOrigin(config.Gateway.PublicURL)
	if limits := config.Gateway; limits.MaxConnections < 1 || limits.MaxCalls < 1 || limits.ClientTimeout <= 0 {
		problems[3] = errors.New("--max-connections, --max-calls and --client-timeout must be above 0")
	}
	problems[4] = config.Check()
	if err := errors.Join(problems[:]...); err != nil {
		return config, err
	}
	if c.lan {
		return openToHomeNetwork(config)
	}
	return config, nil
}

// readVariables gives each flag that is not on the command line the value of its OTYS_ variable.
func readVariables(flags *pflag.FlagSet) error {
	var problems []error
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "OTYS_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := strings.TrimSpace(os.Getenv(name)); value != "" && !flag.Changed && flag.Name != "help" {
			if err := flags.Set(flag.Name, value); err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(problems...)
}

// withHost takes a bare port to mean that port on the loopback interface.
func withHost(address string) string {
	if _, err := strconv.ParseUint(address, 10, 16); err == nil {
		return "127.0.0.1:" + address
	}
	return address
}

func trimmed(list []string) []string {
	var kept []string
	for _, item := range list {
		if item = strings.TrimSpace(item); item != "" {
			kept = append(kept, item)
		}
	}
	return kept
}

func newLogger(to io.Writer, levelName, format string) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(levelName)) != nil {
		return nil, fmt.Errorf("--log-level takes debug, info, warn or error, not %q", levelName)
	}
	options := &slog.HandlerOptions{Level: level}
	switch strings.ToLower(format) {
	case "text":
		return slog.New(slog.NewTextHandler(to, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(to, options)), nil
	default:
		return nil, fmt.Errorf("--log-format takes text or json, not %q", format)
	}
}

func parseNetworks(list []string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for _, text := range list {
		network, err := netip.ParsePrefix(text)
		if address, addressErr := netip.ParseAddr(text); addressErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies takes addresses and networks such as 10.0.0.0/8, not %q", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// parseOrigin returns a URL in the form that browsers give their Origin header.
func parseOrigin(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	parsed, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" ||
		parsed.String() != parsed.Scheme+"://"+parsed.Host {
		return "", fmt.Errorf("--public-url takes a scheme and a host with no path, such as https://otys.example.org, not %q", text)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	return strings.TrimSuffix(parsed.String(), usualPort), nil
}
