package api

import (
	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/services/internal/refusal"
)

func badPlayerCount(players int32) error {
	return refusal.New(codes.InvalidArgument, "BAD_PLAYER_COUNT", "a game has 2, 3 or 4 players, not {players}", "players", players)
}

func badPopulation() error {
	return refusal.New(codes.InvalidArgument, "BAD_POPULATION", "the population is POPULATION_PEOPLE or POPULATION_BOTS")
}

func conflictingQuery() error {
	return refusal.New(codes.InvalidArgument, "CONFLICTING_QUERY", "set at most one of page_token, around_account_id and search")
}

func seasonNotFound(id string) error {
	return refusal.New(codes.NotFound, "SEASON_NOT_FOUND", `there is no season "{season}"`, "season", id)
}

func accountNotFound(id string) error {
	return refusal.New(codes.NotFound, "ACCOUNT_NOT_FOUND", `there is no account "{account}"`, "account", id)
}

func resultNotFound(matchID string) error {
	return refusal.New(codes.NotFound, "RESULT_NOT_FOUND", `match "{match}" has not finished, or does not exist`, "match", matchID)
}

func tooManyAccounts(most int) error {
	return refusal.New(codes.InvalidArgument, "TOO_MANY_ACCOUNT_IDS", "ask for at most {most} accounts at once", "most", most)
}
