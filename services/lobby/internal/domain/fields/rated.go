package fields

import (
	"github.com/otys-online/otys/internal/playname"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

// CheckRated refuses to call games rated that no setting of the server could make count.
func CheckRated(rated bool, options *rulesv1.MatchOptions) error {
	if rated && playname.Is(options.GetEdition()) {
		return refusal.BadField("rated", "games with a player's edition are never rated; ask for unrated ones")
	}
	return nil
}
