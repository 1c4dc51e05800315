package bot

import (
	"context"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/botterms"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
)

// terms is which games a bot plays. The zero value takes them all.
type terms struct {
	players                              []int32
	ratedOnly, unratedOnly, standardOnly bool
	leastBankSeconds                     int32
}

func (t *terms) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Int32SliceVar(&t.players, "players", nil, "decline games that are not for `N` players; several go with commas")
	flags.Lookup("players").DefValue = ""
	flags.BoolVar(&t.ratedOnly, "rated-only", false, "decline unrated games")
	flags.BoolVar(&t.unratedOnly, "unrated-only", false, "decline rated games")
	flags.BoolVar(&t.standardOnly, "standard-only", false, "decline other editions, advanced sponsors and the variant")
	flags.Int32Var(&t.leastBankSeconds, "least-bank", 0, "decline live games that start with fewer `SECONDS` on the clock")
	cmd.MarkFlagsMutuallyExclusive("rated-only", "unrated-only")
}

func (t *terms) choosy() bool {
	return len(t.players) > 0 || t.ratedOnly || t.unratedOnly || t.standardOnly || t.leastBankSeconds > 0
}

func (t *terms) message() *lobbyv1.BotTerms {
	return &lobbyv1.BotTerms{
		Players: t.players, RatedOnly: t.ratedOnly, UnratedOnly: t.unratedOnly, StandardOnly: t.standardOnly, LeastBankSeconds: t.leastBankSeconds,
	}
}

// declare tells the server, which seats the bot in tournaments without asking. One of an earlier release takes no terms.
func (t *terms) declare(ctx context.Context, bots lobbyv1.BotAccountServiceClient) error {
	_, err := bots.SetBotTerms(ctx, &lobbyv1.SetBotTermsRequest{Terms: t.message()})
	if status.Code(err) == codes.Unimplemented {
		return nil
	}
	return err
}

// ticket is the place on the ladder that --queue asks for.
func (t *terms) ticket() *lobbyv1.JoinQueueRequest {
	return &lobbyv1.JoinQueueRequest{Players: t.players, Pace: lobbyv1.Pace_PACE_NORMAL, Rated: !t.unratedOnly, Repeat: true}
}

// objectToLadder returns a warning if the terms rule out the games of that ticket.
func (t *terms) objectToLadder(ctx context.Context, c *client.Client) string {
	if t.leastBankSeconds == 0 {
		return ""
	}
	if clock, err := remote.ClockOf(ctx, c, t.ticket().GetPace()); err != nil || clock.GetBankSeconds() >= t.leastBankSeconds {
		return ""
	}
	return "The queue's normal clock is below --least-bank, so it gives this bot no games; 'otys bot queue --clock relaxed' has more time."
}

func (t *terms) consider(table *lobbyv1.Table) (accept bool, why lobbyv1.DeclineReason) {
	why = botterms.Objection(t.message(), table.GetPlayers(), table.GetRated(), table.GetOptions())
	return why == botterms.None, why
}
