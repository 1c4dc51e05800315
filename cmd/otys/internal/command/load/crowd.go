package load

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/internal/load/browser"
	"github.com/otys-online/otys/pkg/client"
)

const (
	minPace       = 10 * time.Millisecond
	maxPace       = time.Hour
	operatorToken = "OTYS_OPERATOR_TOKEN"
)

var (
	crowdFlags  = []string{"browser-players", "at-home", "watching", "leaderboard-readers", "entrants", "pace", "page", "script"}
	nativeFlags = []string{"tables", "players", "spectators", "idle-watchers", "rate"}
)

// crowdOptions describe a crowd of browsers.
type crowdOptions struct {
	players, atHome, watching, readers, entrants int
	pace                                         time.Duration
	page, script                                 string
}

func (o *crowdOptions) addFlags(flags *pflag.FlagSet) {
	flags.IntVar(&o.players, "browser-players", 0, "browsers that play, two to a game")
	flags.IntVar(&o.atHome, "at-home", 0, "browsers that stay on the home page")
	flags.IntVar(&o.watching, "watching", 0, "browsers that watch the other browsers' games")
	flags.IntVar(&o.readers, "leaderboard-readers", 0, "browsers that stay on the leaderboard")
	flags.IntVar(&o.entrants, "entrants", 0, "browsers that play the first round of one tournament; needs "+operatorToken)
	flags.DurationVar(&o.pace, "pace", browser.HumanPace, "the time from one turn to the next in a game of browsers")
	flags.StringVar(&o.page, "page", "current", "the `VERSION` of the page in those browsers: current, or first, which speaks JSON")
	flags.StringVar(&o.script, "script", "", "imitate the visits in a `FILE`; for the test that compares the crowd with real browsers")
	flags.Lookup("script").Hidden = true
}

func (o *crowdOptions) wanted(cmd *cobra.Command) bool {
	return slices.ContainsFunc(crowdFlags, cmd.Flags().Changed)
}

func (o *crowdOptions) size() int { return o.players + o.atHome + o.watching + o.readers + o.entrants }

func (o *crowdOptions) check(cmd *cobra.Command) error {
	counts := []int{o.players, o.atHome, o.watching, o.readers, o.entrants}
	if i := slices.IndexFunc(nativeFlags, cmd.Flags().Changed); i >= 0 {
		return usage.Errorf("--%s is not for a crowd of browsers", nativeFlags[i])
	}
	switch {
	case slices.Min(counts) < 0:
		return usage.Errorf("a number of browsers cannot be negative")
	case max(slices.Max(counts), o.size()) > maxConnections:
		return usage.Errorf("that takes more than %d connections", maxConnections)
	case o.size() == 0 && o.script == "":
		return usage.Errorf("give --browser-players, --at-home, --leaderboard-readers or --entrants above 0")
	case o.players%2 != 0 || o.entrants%2 != 0:
		return usage.Errorf("--browser-players and --entrants must be even")
	case o.watching > 0 && o.players+o.entrants == 0:
		return usage.Errorf("--watching needs games to watch: give --browser-players or --entrants too")
	case o.entrants > 0 && os.Getenv(operatorToken) == "":
		return usage.Errorf("--entrants needs the operator's token in %s, to make the tournament", operatorToken)
	case o.pace < minPace || o.pace > maxPace:
		return usage.Errorf("--pace must be from %v to %v", minPace, maxPace)
	case browser.Pages[o.page] == nil:
		return usage.Errorf("--page must be current or first")
	}
	return nil
}

func (o *options) runCrowd(cmd *cobra.Command) error {
	if err := o.crowd.check(cmd); err != nil {
		return err
	}
	if err := o.checkDuration(); err != nil {
		return err
	}
	api, err := o.server.Connect(cmd.Context(), client.Config{Patience: -1})
	if err != nil {
		return err
	}
	defer api.Close()
	config := browser.Config{API: api, Page: browser.Pages[o.crowd.page], Pace: o.crowd.pace}
	// Connect has checked this file.
	if pem, err := os.ReadFile(cmd.Flag("server-ca").Value.String()); err == nil {
		config.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
		config.TLS.RootCAs.AppendCertsFromPEM(pem)
	}
	if o.crowd.script != "" {
		return imitate(cmd, config, o.crowd.script)
	}

	progress := newProgress(cmd.ErrOrStderr())
	progress.show("opening %d browsers at %s", o.crowd.size(), api.URL())
	crowd := browser.New(cmd.Context(), config)
	defer crowd.Close()
	if err := o.crowd.gather(crowd); err != nil {
		progress.clear()
		return fmt.Errorf("%w (does the server run with --no-rate-limits?)", err)
	}
	progress.show("%d browsers are open; warming up", o.crowd.size())
	crowd.SetMoving(true)
	err = crowd.Wait(o.plan.Warmup)
	crowd.Reset()
	for end := time.Now().Add(o.plan.Duration); err == nil && time.Now().Before(end); {
		err = crowd.Wait(min(time.Second, time.Until(end)))
		r := crowd.Report()
		progress.show("%.0f of %.0f s: %d turns, 99%% of moves seen within %.1f ms, %d refusals",
			r.Seconds, o.plan.Duration.Seconds(), r.Turns, r.Seen.P99, r.Refusals)
	}
	progress.clear()
	if report := crowd.Report(); !o.json {
		o.crowd.print(cmd.OutOrStdout(), report)
	} else if err := json.NewEncoder(cmd.OutOrStdout()).Encode(report); err != nil {
		return err
	}
	return err
}

func (o *crowdOptions) gather(crowd *browser.Crowd) error {
	err := crowd.AddGames(o.players / 2)
	if err == nil && o.entrants > 0 {
		err = crowd.AddTournament(o.entrants, os.Getenv(operatorToken))
	}
	if err == nil {
		err = crowd.AddSpectators(o.watching)
	}
	if err == nil {
		err = crowd.AddAtHome(o.atHome)
	}
	if err == nil {
		err = crowd.AddReaders(o.readers)
	}
	return err
}

func (o *crowdOptions) print(out io.Writer, r browser.Report) {
	fmt.Fprintf(out, "%d browsers on %d connections for %.1f s, %d refusals, %d reconnections\n",
		o.size(), r.Connections, r.Seconds, r.Refusals, r.Reconnections)
	fmt.Fprintf(out, "%.1f KB down, %.1f KB up\n", float64(r.BytesDown)/1000, float64(r.BytesUp)/1000)
	if o.players+o.entrants == 0 {
		return
	}
	fmt.Fprintf(out, "%d turns, %.1f a second; %d games finished\n", r.Turns, float64(r.Turns)/r.Seconds, r.Games)
	if r.Behind() {
		fmt.Fprintf(out, "The server did not keep up: %.0f turns were due.\n", r.TurnsDue)
	}
	printLatencies(out, "a click is answered", r.Answer, r.Seen)
}

func imitate(cmd *cobra.Command, config browser.Config, file string) error {
	var script browser.Script
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &script)
	}
	if err != nil {
		return fmt.Errorf("read the script: %w", err)
	}
	reports, err := browser.Imitate(cmd.Context(), config, script)
	if err != nil {
		return err
	}
	return json.NewEncoder(cmd.OutOrStdout()).Encode(reports)
}
