package admin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

const (
	measuringPause = time.Second
	noProof        = "This is a reason to look at their games, and no proof."
)

var findings = map[scoringv1.Finding]string{
	scoringv1.Finding_FINDING_MEASURING:     "still being measured",
	scoringv1.Finding_FINDING_TOO_FEW_GAMES: "too few games to tell",
	scoringv1.Finding_FINDING_TOO_FEW_PEERS: "too few others to compare with",
	scoringv1.Finding_FINDING_ORDINARY:      "nothing unusual",
	scoringv1.Finding_FINDING_HIGH:          "more like the bot than others",
	scoringv1.Finding_FINDING_VERY_HIGH:     "far more like the bot than others",
}

func (a *admin) fairPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fair-play [ACCOUNT]",
		Short: "Compare a player's turns, or the ten best players', with the hard bot's",
		Long: `Tells how often a player plays the hard bot's turn, beside the people nearest to them in rating. It waits while
the server judges the games, which it does once for each. If you stop waiting, the server carries on.`,
		Example: "  otys admin fair-play\n  otys admin fair-play diver7 --players 3",
		Args:    cobra.MaximumNArgs(1),
	}
	players := cmd.Flags().Int32("players", 0, "look at games of `N` players (default 2, or what the ACCOUNT plays most)")
	noWait := cmd.Flags().Bool("no-wait", false, "print what is known now")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (proto.Message, error) {
		return awaitMeasured(ctx, cmd.ErrOrStderr(), *noWait, func() (proto.Message, []*scoringv1.TurnComparison, error) {
			if len(args) == 0 {
				reply, err := operator.CompareTopPlayers(ctx, &lobbyv1.CompareTopPlayersRequest{Players: *players})
				return reply, reply.GetComparisons(), err
			}
			reply, err := operator.CompareTurns(ctx, &lobbyv1.CompareTurnsRequest{Account: args[0], Players: *players})
			return reply, []*scoringv1.TurnComparison{reply.GetComparison()}, err
		})
	}, func(out io.Writer, reply proto.Message) {
		switch reply := reply.(type) {
		case *lobbyv1.CompareTopPlayersResponse:
			printTopPlayers(out, reply)
		case *lobbyv1.CompareTurnsResponse:
			printComparison(out, reply.GetAccount(), reply.GetComparison())
		}
	})
	return cmd
}

// awaitMeasured asks until every game has been judged, and shows the progress meanwhile.
func awaitMeasured(ctx context.Context, progress io.Writer, once bool, ask func() (proto.Message, []*scoringv1.TurnComparison, error)) (proto.Message, error) {
	const whole = 100
	bar := console.NewProgressBar(progress, whole)
	defer bar.Clear()
	for {
		reply, comparisons, err := ask()
		var judged, needed int32
		for _, c := range comparisons {
			judged, needed = judged+c.GetGamesJudged(), needed+c.GetGamesNeeded()
		}
		if err != nil || once || judged == needed {
			return reply, err
		}
		bar.Show(int(whole*judged/needed), "judging turns")
		select {
		case <-time.After(measuringPause):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func agreement(tally *scoringv1.TurnTally) string {
	return console.Percent(float64(tally.GetAgreed()) / float64(max(tally.GetTurns(), 1)))
}

func compared(c *scoringv1.TurnComparison) bool {
	return c.GetFinding() >= scoringv1.Finding_FINDING_ORDINARY
}

// verdict is the finding, with what weakens it.
func verdict(c *scoringv1.TurnComparison) string {
	words := findings[c.GetFinding()]
	if c.GetFinding() > scoringv1.Finding_FINDING_ORDINARY && c.GetPeersAreWeaker() {
		words += "; but those are rated much lower"
	} else if c.GetFinding() > scoringv1.Finding_FINDING_ORDINARY && c.GetProvisional() {
		words += "; but the rating is provisional"
	}
	return words
}

func printTopPlayers(out io.Writer, reply *lobbyv1.CompareTopPlayersResponse) {
	if len(reply.GetComparisons()) == 0 {
		fmt.Fprintln(out, "Nobody is on this leaderboard.")
		return
	}
	table := console.NewTable("Name", "Rating", "Games", "Bot's turn", "Others", "Finding")
	for _, c := range reply.GetComparisons() {
		usual := "-"
		if compared(c) {
			usual = console.Percent(c.GetUsualAgreement())
		}
		table.Add(remote.Name(reply.GetAccounts()[c.GetAccountId()]), c.GetRating(), c.GetTally().GetGames(), agreement(c.GetTally()), usual, verdict(c))
	}
	table.Print(out)
	fmt.Fprintln(out, "A high share is a reason to look at their games, and no proof.")
}

func printComparison(out io.Writer, account *lobbyv1.Account, c *scoringv1.TurnComparison) {
	fmt.Fprintf(out, "%s, rated %d with %d players: %s.\n", describe(account), c.GetRating(), c.GetPlayers(), verdict(c))
	switch c.GetFinding() {
	case scoringv1.Finding_FINDING_MEASURING:
		fmt.Fprintf(out, "Games judged: %d of %d.\n", c.GetGamesJudged(), c.GetGamesNeeded())
	case scoringv1.Finding_FINDING_TOO_FEW_GAMES:
		fmt.Fprintf(out, "It takes %d games and %d turns.\n", c.GetLeastGames(), c.GetLeastTurns())
	case scoringv1.Finding_FINDING_TOO_FEW_PEERS:
		fmt.Fprintf(out, "It takes %d others with enough games, and there are %d.\n", c.GetLeastPeers(), len(c.GetPeers()))
	case scoringv1.Finding_FINDING_HIGH, scoringv1.Finding_FINDING_VERY_HIGH:
		fmt.Fprintln(out, noProof)
	}
	if len(c.GetGames()) == 0 {
		return
	}
	table := console.NewTable("", "Turns", "Bot's turn", "Accuracy", "Match")
	add := func(name string, tally *scoringv1.TurnTally, match string) {
		table.Add(name, tally.GetTurns(), agreement(tally), console.Percent(tally.GetAccuracy()), match)
	}
	if compared(c) {
		table.Add(fmt.Sprintf("%d others, around %d", len(c.GetPeers()), c.GetUsualRating()), "", console.Percent(c.GetUsualAgreement()), console.Percent(c.GetUsualAccuracy()), "")
	}
	add("this player", c.GetTally(), "")
	for _, game := range c.GetGames() {
		add(moment(game.GetFinishTime()), game.GetTally(), cmp.Or(game.GetMatchId(), "private"))
	}
	table.Print(out)
}
