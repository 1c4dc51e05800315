// Package leaderboard is the command that prints the ratings.
package leaderboard

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	maxRows = 200
	// recentGames is how far back the player's last rated game is looked for.
	recentGames = 20
)

type options struct {
	request                               scoringv1.GetLeaderboardRequest
	bots, aroundMe, seasons, json, ranked bool
}

// Command returns `otys leaderboard`.
func Command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "leaderboard",
		Short: "Print the ratings",
		Long: `Prints the board for one number of players, with the house bots as marks to pass. Form is
the places in the last five games, the latest last, and the trend is what they did to the rating.

Guests and newcomers are provisional, and have no rank. They are listed while the ranked players leave
room on the page, and your own line is always there.`,
		Example: `  otys leaderboard
  otys leaderboard --players 4 --season current --around-me
  otys leaderboard --bots --json`,
		Args: cobra.NoArgs,
	}
	cmd.RunE = remote.CallerFlags(cmd).Reader(o.run)
	cmd.PreRunE = func(*cobra.Command, []string) error { return o.check() }
	flags := cmd.Flags()
	flags.Int32Var(&o.request.Players, "players", 0, "the board for `N` players, 2 to 4 (default: that of your last rated game, or 2)")
	flags.StringVar(&o.request.Season, "season", "", "a season's `ID`, or current (default: all time)")
	flags.BoolVar(&o.seasons, "seasons", false, "list the seasons instead")
	flags.BoolVar(&o.bots, "bots", false, "the board of the remote bots")
	flags.BoolVar(&o.request.FriendsOnly, "friends", false, "list only you and your friends")
	flags.StringVar(&o.request.Search, "search", "", "find any player by `TEXT`, a word of the name; the best match comes first")
	flags.BoolVar(&o.aroundMe, "around-me", false, "list the players around you")
	flags.BoolVar(&o.request.IncludeProvisional, "provisional", false, "always list provisional and inactive players")
	flags.BoolVar(&o.ranked, "ranked", false, "never list provisional and inactive players")
	flags.Int32Var(&o.request.PageSize, "limit", 20, "list `N` players")
	flags.StringVar(&o.request.PageToken, "page", "", "the `TOKEN` that the page before printed")
	flags.BoolVar(&o.json, "json", false, "print the server's reply as JSON")
	cmd.MarkFlagsMutuallyExclusive("search", "around-me", "page")
	cmd.MarkFlagsMutuallyExclusive("provisional", "ranked")
	return cmd
}

func (o *options) check() error {
	if limit := o.request.GetPageSize(); limit < 1 || limit > maxRows {
		return usage.Errorf("--limit must be from 1 to %d", maxRows)
	}
	return usage.CheckPlayers(cmp.Or(o.request.GetPlayers(), otys.MinPlayers))
}

func (o *options) run(cmd *cobra.Command, session *remote.Session, _ []string) error {
	if o.seasons {
		return o.listSeasons(cmd, session)
	}
	if o.aroundMe && session.Account == nil {
		return fmt.Errorf("--around-me needs an account; %w", remote.ErrSignedOut)
	}
	if o.request.GetFriendsOnly() && session.Account == nil {
		return fmt.Errorf("--friends needs an account; %w", remote.ErrSignedOut)
	}
	board, err := o.fetch(cmd.Context(), session)
	if err != nil {
		return err
	}
	if o.json {
		return console.PrintJSON(cmd.OutOrStdout(), board)
	}
	o.print(cmd.OutOrStdout(), board)
	return nil
}

func (o *options) fetch(ctx context.Context, session *remote.Session) (*scoringv1.GetLeaderboardResponse, error) {
	request := &o.request
	request.IncludeForm = true
	if request.GetPlayers() == 0 {
		request.Players = usualPlayers(ctx, session)
	}
	if o.bots {
		request.Population = scoringv1.Population_POPULATION_BOTS
	}
	if request.GetFriendsOnly() {
		request.IncludeProvisional = !o.ranked
	}
	if o.aroundMe {
		request.AroundAccountId = session.Account.GetId()
	}
	board, err := session.Scoring.GetLeaderboard(ctx, request)
	if err != nil || o.ranked || request.GetIncludeProvisional() || request.GetPageToken() != "" || request.GetSearch() != "" {
		return board, err
	}
	// A young server has few ranked players, and a board without its newcomers would look empty.
	request.IncludeProvisional = true
	wider, err := session.Scoring.GetLeaderboard(ctx, request)
	if err != nil || countRanked(wider) == board.GetRankedPlayers() {
		return wider, err
	}
	request.IncludeProvisional = false
	return board, nil
}

func countRanked(board *scoringv1.GetLeaderboardResponse) (count int32) {
	for _, entry := range board.GetEntries() {
		if entry.GetRank() > 0 {
			count++
		}
	}
	return count
}

// usualPlayers is the size of the caller's last rated game, or 2 if that is not known.
func usualPlayers(ctx context.Context, session *remote.Session) int32 {
	if session.Account != nil {
		recent, _ := session.Scoring.ListGames(ctx, &scoringv1.ListGamesRequest{AccountId: session.Account.GetId(), PageSize: recentGames})
		for _, game := range recent.GetGames() {
			if game.GetRated() {
				return game.GetPlayers()
			}
		}
	}
	return otys.MinPlayers
}

func (o *options) print(out io.Writer, board *scoringv1.GetLeaderboardResponse) {
	who, period := "People", "all time"
	if o.bots {
		who = "Bots"
	}
	if season := board.GetSeason(); season != nil {
		period = "the season of " + printable.Line(season.GetId())
	}
	fmt.Fprintf(out, "%s in %d-player games, %s\n\n", who, o.request.GetPlayers(), period)

	entries, own := board.GetEntries(), board.GetOwnEntry()
	isOwn := func(entry *scoringv1.LeaderboardEntry) bool { return entry.GetAccountId() == own.GetAccountId() }
	if own != nil && o.request.GetSearch() == "" && !slices.ContainsFunc(entries, isOwn) {
		entries = append(entries, own)
	}
	if len(entries) == 0 {
		fmt.Fprintln(out, "Nobody was found.")
		return
	}
	table := console.NewTable(">Rank", "Name", ">Rating", ">Games", ">Wins", "", ">Trend", "Form")
	for _, entry := range entries {
		name := entry.GetName()
		if isOwn(entry) {
			name += " (you)"
		}
		switch {
		case entry.GetKind() == scoringv1.PlayerKind_PLAYER_KIND_HOUSE_BOT:
			table.Add("", name, entry.GetRating(), "", "", "house bot", "", "")
		case entry.GetUnrated():
			table.Add("-", name, "-", "", "", "no rating on this board", "", "")
		default:
			table.Add(rank(entry), name, entry.GetRating(), entry.GetGames(), entry.GetWins(), standing(entry), fmt.Sprintf("%+d", entry.GetTrend()), form(entry))
		}
	}
	table.Print(out)
	if own.GetKind() == scoringv1.PlayerKind_PLAYER_KIND_GUEST {
		fmt.Fprintln(out, "\nA guest stays provisional. 'otys account password' lets you earn a rank.")
	}
	o.printNextPage(out, board.GetNextPageToken())
}

func (o *options) printNextPage(out io.Writer, token string) {
	if token == "" || o.aroundMe || o.request.GetSearch() != "" {
		return
	}
	flags := "--page " + printable.Line(token)
	if o.request.GetIncludeProvisional() {
		flags = "--provisional " + flags
	}
	fmt.Fprintln(out, "\nFor more, add", flags)
}

func rank(entry *scoringv1.LeaderboardEntry) string {
	if entry.GetRank() == 0 {
		return "-"
	}
	return strconv.Itoa(int(entry.GetRank()))
}

func form(entry *scoringv1.LeaderboardEntry) string {
	places := make([]string, len(entry.GetForm()))
	for i, game := range entry.GetForm() {
		places[i] = strconv.Itoa(int(game.GetPlace()))
	}
	return strings.Join(places, " ")
}

func standing(entry *scoringv1.LeaderboardEntry) string {
	switch {
	case entry.GetProvisional():
		return "provisional"
	case entry.GetInactive():
		return "inactive"
	default:
		return ""
	}
}

func (o *options) listSeasons(cmd *cobra.Command, session *remote.Session) error {
	listed, err := session.Scoring.ListSeasons(cmd.Context(), &scoringv1.ListSeasonsRequest{PageSize: maxRows})
	if err != nil {
		return err
	}
	if o.json {
		return console.PrintJSON(cmd.OutOrStdout(), listed)
	}
	table := console.NewTable("Season", "Last day", "")
	for _, season := range listed.GetSeasons() {
		note := ""
		if season.GetCurrent() {
			note = "current"
		}
		table.Add(season.GetId(), season.GetEndTime().AsTime().Add(-time.Second).Format(time.DateOnly), note)
	}
	table.Print(cmd.OutOrStdout())
	return nil
}
