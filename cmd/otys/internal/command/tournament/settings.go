package tournament

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// settingOfFlag has the flags that are not named after their setting.
var settingOfFlag = map[string]string{
	"players": "table_size", "for": "field", "start": "start_time", "end": "end_time", "break": "break_seconds",
	"check-in": "check_in_seconds", "knockout": "knockout_size",
	"clock": "options", "edition": "options", "sponsors": "options", "variant": "options",
}

// settingFlags is what a command line says about a tournament.
type settingFlags struct {
	set *pflag.FlagSet
	// settings has the values that need no reading.
	settings                                        lobbyv1.TournamentSettings
	format, field, start, end, rest, checkIn, clock string
	edition                                         string
	sponsors                                        []string
	variant                                         bool
}

func newSettingFlags() *settingFlags {
	f := &settingFlags{set: pflag.NewFlagSet("settings", pflag.ContinueOnError)}
	flags, s := f.set, &f.settings
	flags.StringVar(&s.Description, "description", "", "a `TEXT` for its page")
	flags.StringVar(&f.format, "format", "", "the `FORMAT`: swiss, round-robin or knockout (default swiss)")
	flags.Int32Var(&s.TableSize, "players", 2, "`N` players at a table, 2 to 4")
	flags.Int32Var(&s.Rounds, "rounds", 0, "`N` Swiss rounds; 0 lets the number of entrants decide")
	flags.BoolVar(&s.AllAtOnce, "all-at-once", false, "a round-robin that waits for no rounds")
	flags.Int32Var(&s.GamesAtOnce, "games-at-once", 0, "at most `N` games at a time for each entrant")
	flags.Int32Var(&s.GamesPerPairing, "games-per-pairing", 0, "`N` games for each pairing, with the seats rotated")
	flags.Int32Var(&s.KnockoutSize, "knockout", 0, "the best `N` go on to a knockout")
	flags.StringVar(&f.start, "start", "", "the `TIME` of the start, such as \"2027-03-01 20:00\" or 2h from now; none to start by hand")
	flags.StringVar(&f.end, "end", "", "with --all-at-once, the `TIME` at which unfinished games are settled, such as 30d")
	flags.StringVar(&f.rest, "break", "", "the `LENGTH` of the break between rounds, such as 5m")
	flags.StringVar(&f.checkIn, "check-in", "", "the `LENGTH` of the check-in before the start, such as 15m")
	flags.Int32Var(&s.NoShowLimit, "no-show-limit", 0, "withdraw an entrant after `N` no-shows")
	flags.StringVar(&f.field, "for", "", "`WHO` may enter: people, bots or mixed (default people)")
	flags.Int32Var(&s.MaxEntrants, "max-entrants", 0, "at most `N` entrants")
	flags.BoolVar(&s.OnePerAuthor, "one-per-author", false, "allow one entry for a person and their bots together")
	flags.BoolVar(&s.InvitationOnly, "invitation-only", false, "entering takes the link that this prints")
	flags.BoolVar(&s.Rated, "rated", false, "count the games for the leaderboard")
	flags.StringVar(&f.clock, "clock", "", "fast, normal, relaxed, slow, a bank and increment, or a `TIME` for each turn (default 10m+10s)")
	flags.StringVar(&f.edition, "edition", "", "the `NAME` of an edition that the server offers")
	flags.StringSliceVar(&f.sponsors, "sponsors", nil, "the sponsors' `SIDES`: standard, advanced or random, once or for each of the five")
	flags.BoolVar(&f.variant, "variant", false, "play the designer's variant")
	return f
}

// changed names the settings for which the command line has a flag.
func (f *settingFlags) changed() (names []string) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			names = append(names, cmp.Or(settingOfFlag[flag.Name], strings.ReplaceAll(flag.Name, "-", "_")))
		}
	})
	return names
}

// read returns the settings. It changes options by the flags that are given, and uses them.
func (f *settingFlags) read(ctx context.Context, c *client.Client, options *rulesv1.MatchOptions) (*lobbyv1.TournamentSettings, error) {
	s := &f.settings
	format, formatErr := choice("format", f.format, "TOURNAMENT_FORMAT_", lobbyv1.TournamentFormat_value, "swiss, round-robin or knockout")
	field, fieldErr := choice("for", f.field, "TOURNAMENT_FIELD_", lobbyv1.TournamentField_value, "people, bots or mixed")
	s.Format, s.Field, s.Options = lobbyv1.TournamentFormat(format), lobbyv1.TournamentField(field), options
	var startErr, endErr, restErr, checkInErr error
	s.StartTime, startErr = parseTime("start", f.start)
	s.EndTime, endErr = parseTime("end", f.end)
	s.BreakSeconds, restErr = parseLength("break", f.rest)
	s.CheckInSeconds, checkInErr = parseLength("check-in", f.checkIn)
	return s, cmp.Or(formatErr, fieldErr, startErr, endErr, restErr, checkInErr, f.readOptions(ctx, c, options))
}

func (f *settingFlags) readOptions(ctx context.Context, c *client.Client, options *rulesv1.MatchOptions) (err error) {
	if f.set.Changed("edition") {
		options.Edition = f.edition
	}
	if f.set.Changed("variant") {
		options.DesignerVariant = f.variant
	}
	if f.set.Changed("sponsors") {
		if options.SponsorSides, err = remote.ParseSides(f.sponsors); err != nil {
			return err
		}
	}
	if pace, isPace := remote.ParsePace(f.clock); isPace {
		options.TimeControl, err = remote.ClockOf(ctx, c, pace)
	} else if strings.EqualFold(f.clock, "none") {
		err = usage.Errorf("a tournament always has a clock, so that nobody can hold it up")
	} else if f.clock != "" {
		options.TimeControl, err = remote.ParseClock(f.clock)
	}
	return err
}

func choice(flag, word, prefix string, values map[string]int32, allowed string) (int32, error) {
	value := values[prefix+strings.ToUpper(strings.ReplaceAll(word, "-", "_"))]
	if value == 0 && word != "" {
		return 0, usage.Errorf("--%s is %s, not %q", flag, allowed, word)
	}
	return value, nil
}

// parseLength reads a length of time, in which a bare number is minutes.
func parseLength(flag, text string) (int32, error) {
	seconds := remote.Seconds(cmp.Or(text, "0"), time.Minute)
	if seconds < 0 {
		return 0, usage.Errorf("--%s %q is not a length of time such as 90s, 15m or 2d", flag, text)
	}
	return seconds, nil
}

// parseTime reads a moment in this machine's time zone or with its own, or how long from now it is.
func parseTime(flag, text string) (*timestamppb.Timestamp, error) {
	if text == "" || text == "none" {
		return nil, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02 15:04", "2006-01-02T15:04"} {
		if at, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return timestamppb.New(at), nil
		}
	}
	if seconds := remote.Seconds(text, 0); seconds > 0 {
		return timestamppb.New(time.Now().Add(time.Duration(seconds) * time.Second)), nil
	}
	return nil, usage.Errorf("--%s %q is not a time such as \"2027-03-01 20:00\", or a length such as 2h or 30d", flag, text)
}
