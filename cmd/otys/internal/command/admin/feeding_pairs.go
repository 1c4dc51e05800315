package admin

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func (a *admin) feedingPairs() *cobra.Command {
	return &cobra.Command{
		Use:     "feeding-pairs [ACCOUNT]",
		Short:   "List the pairs in which one account may lose on purpose to the other",
		Example: "  otys admin feeding-pairs\n  otys admin feeding-pairs diver7",
		Args:    cobra.MaximumNArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.ListFeedingPairsResponse, error) {
			return operator.ListFeedingPairs(ctx, &lobbyv1.ListFeedingPairsRequest{Account: strings.Join(args, "")})
		}, func(out io.Writer, reply *lobbyv1.ListFeedingPairsResponse) {
			for _, pair := range reply.GetPairs() {
				printPair(out, pair, reply.GetAccounts())
			}
			fmt.Fprintf(out, "Pairs that met often enough to tell: %d. Listed: %d.\n", reply.GetExamined(), len(reply.GetPairs()))
			if len(reply.GetPairs()) > 0 {
				fmt.Fprintln(out, noProof)
			}
		}),
	}
}

func printPair(out io.Writer, pair *scoringv1.FeedingPair, accounts map[string]*lobbyv1.Account) {
	fmt.Fprintf(out, "%s lost %d of %d games to %s, whose rating changed by %+d; last on %s\n", describe(accounts[pair.GetGiverId()]),
		pair.GetLost(), pair.GetGames(), describe(accounts[pair.GetTakerId()]), pair.GetPoints(), moment(pair.GetLastTime()))
	for _, sign := range pair.GetSigns() {
		switch sign {
		case scoringv1.FeedingSign_FEEDING_SIGN_LOPSIDED:
			fmt.Fprintf(out, "  their games against others suggest about %.0f losses\n", pair.GetExpectedLost())
		case scoringv1.FeedingSign_FEEDING_SIGN_DEVOTED:
			fmt.Fprintf(out, "  plays hardly anyone else; other games: %d\n", pair.GetOtherGames())
		case scoringv1.FeedingSign_FEEDING_SIGN_QUITTING:
			fmt.Fprintf(out, "  resigned or left %d of these games, and %d of %d others\n", pair.GetLeft(), pair.GetOtherLeft(), pair.GetOtherGames())
		}
	}
	if pair.GetMutual() {
		fmt.Fprintln(out, "  the other shows such signs too")
	}
}
