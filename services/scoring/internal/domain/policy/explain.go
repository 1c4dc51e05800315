package policy

import (
	"fmt"
	"strings"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

var unratedSentences = map[scoringv1.UnratedReason]string{
	scoringv1.UnratedReason_UNRATED_REASON_NOT_REQUESTED:     "the table was not made as a rated one",
	scoringv1.UnratedReason_UNRATED_REASON_SHARED_SEATS:      "one account holds several seats",
	scoringv1.UnratedReason_UNRATED_REASON_ONLY_HOUSE_BOTS:   "only house bots play, and their ratings are fixed",
	scoringv1.UnratedReason_UNRATED_REASON_EDITION:           "this server does not rate the edition",
	scoringv1.UnratedReason_UNRATED_REASON_VARIANT:           "this server does not rate the designer's variant",
	scoringv1.UnratedReason_UNRATED_REASON_ADVANCED_SPONSORS: "this server does not rate advanced sponsors",
	scoringv1.UnratedReason_UNRATED_REASON_ABORTED:           "the match was aborted",
	scoringv1.UnratedReason_UNRATED_REASON_TOO_SHORT:         "the match was given up in its first rounds",
	scoringv1.UnratedReason_UNRATED_REASON_VOIDED:            "the operator voided the result",
	scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT:         "games among these players no longer count, or never do",
	scoringv1.UnratedReason_UNRATED_REASON_NOT_PLAYED:        "the match ended before the players had moved",
	scoringv1.UnratedReason_UNRATED_REASON_NOT_ENTERED:       "the organiser entered a player who neither accepted nor made a move",
	scoringv1.UnratedReason_UNRATED_REASON_CALLED_OFF:        "the players agreed to call the match off",
	scoringv1.UnratedReason_UNRATED_REASON_BOT_REPLACED:      "a built-in bot finished the match for a house bot that was away",
}

var discountClauses = map[scoringv1.Discount]string{
	scoringv1.Discount_DISCOUNT_GUEST_OPPONENT:       "an opponent is a guest",
	scoringv1.Discount_DISCOUNT_REPEATED_OPPONENT:    "these players have met often lately",
	scoringv1.Discount_DISCOUNT_SAME_AUTHOR:          "one person is behind both sides",
	scoringv1.Discount_DISCOUNT_NEWCOMER_LEFT:        "an opponent with a provisional rating left",
	scoringv1.Discount_DISCOUNT_NO_MOVE:              "nobody gains rating without making a move",
	scoringv1.Discount_DISCOUNT_NOT_ENTERED:          "the organiser entered this player, who neither accepted nor made a move",
	scoringv1.Discount_DISCOUNT_OPPONENT_NOT_ENTERED: "the organiser entered an opponent who neither accepted nor made a move",
}

// ExplainUnrated puts a reason into words. It is empty for a rated match.
func ExplainUnrated(reason scoringv1.UnratedReason) string {
	return unratedSentences[reason]
}

// ExplainWeight puts a seat's discounts into words. It is empty when there are none.
func ExplainWeight(weight float64, discounts []scoringv1.Discount) string {
	if len(discounts) == 0 {
		return ""
	}
	clauses := make([]string, len(discounts))
	for i, discount := range discounts {
		clauses[i] = discountClauses[discount]
	}
	if weight == 0 {
		return "does not count: " + strings.Join(clauses, ", and ")
	}
	return fmt.Sprintf("counts for %.0f%% of a game: %s", 100*weight, strings.Join(clauses, ", and "))
}
