package bot

import (
	"slices"

	"github.com/spf13/cobra"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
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

func (t *terms) consider(table *lobbyv1.Table) (accept bool, why lobbyv1.DeclineReason) {
	bank := table.GetOptions().GetTimeControl().GetBankSeconds()
	switch {
	case len(t.players) > 0 && !slices.Contains(t.players, table.GetPlayers()):
		return false, lobbyv1.DeclineReason_DECLINE_REASON_PLAYERS
	case t.ratedOnly && !table.GetRated(), t.unratedOnly && table.GetRated():
		return false, lobbyv1.DeclineReason_DECLINE_REASON_RATED
	case t.standardOnly && !isStandard(table.GetOptions()):
		return false, lobbyv1.DeclineReason_DECLINE_REASON_OPTIONS
	case bank > 0 && bank < t.leastBankSeconds:
		return false, lobbyv1.DeclineReason_DECLINE_REASON_CLOCK
	default:
		return true, lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED
	}
}

func isStandard(options *rulesv1.MatchOptions) bool {
	advanced := func(side rulesv1.SponsorSide) bool { return side > rulesv1.SponsorSide_SPONSOR_SIDE_STANDARD }
	return (options.GetEdition() == "" || options.GetEdition() == otys.DefaultEditionName) &&
		!options.GetDesignerVariant() && !slices.ContainsFunc(options.GetSponsorSides(), advanced)
}
