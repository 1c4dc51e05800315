// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadPopulation is BAD_POPULATION: the population is POPULATION_PEOPLE or POPULATION_BOTS
func BadPopulation() error {
	return build(codes.InvalidArgument, "BAD_POPULATION", "the population is POPULATION_PEOPLE or POPULATION_BOTS")
}

// ConflictingQuery is CONFLICTING_QUERY: set at most one of page_token, around_account_id and search
func ConflictingQuery() error {
	return build(codes.InvalidArgument, "CONFLICTING_QUERY", "set at most one of page_token, around_account_id and search")
}

// ResultNotFound is RESULT_NOT_FOUND: match "{match}" has not finished, or does not exist
func ResultNotFound(match string) error {
	return build(codes.NotFound, "RESULT_NOT_FOUND", "match \"{match}\" has not finished, or does not exist", "match", match)
}

// SeasonNotFound is SEASON_NOT_FOUND: there is no season "{season}"
func SeasonNotFound(season string) error {
	return build(codes.NotFound, "SEASON_NOT_FOUND", "there is no season \"{season}\"", "season", season)
}

// TooManyAccountIds is TOO_MANY_ACCOUNT_IDS: ask for at most {most} accounts at once
func TooManyAccountIds(most int) error {
	return build(codes.InvalidArgument, "TOO_MANY_ACCOUNT_IDS", "ask for at most {most} accounts at once", "most", most)
}

// BadFeedCursor is BAD_FEED_CURSOR: after is a result's number such as 18, an entry's cursor such as 18~1, or latest; not "{after}"
func BadFeedCursor(after string) error {
	return build(codes.InvalidArgument, "BAD_FEED_CURSOR", "after is a result's number such as 18, an entry's cursor such as 18~1, or latest; not \"{after}\"", "after", after)
}

// BeyondTheFeed is BEYOND_THE_FEED: the feed ends at {end}, before {after}; that cursor is another server's, or this one was restored from a backup
func BeyondTheFeed(after string, end string) error {
	return build(codes.FailedPrecondition, "BEYOND_THE_FEED", "the feed ends at {end}, before {after}; that cursor is another server's, or this one was restored from a backup", "after", after, "end", end)
}
