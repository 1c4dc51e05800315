package remote

import (
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// ParsePace reads the name of one of the queue's clocks: fast, normal, relaxed or slow.
func ParsePace(word string) (pace lobbyv1.Pace, ok bool) {
	pace = lobbyv1.Pace(lobbyv1.Pace_value["PACE_"+strings.ToUpper(strings.TrimSpace(word))])
	return pace, pace != lobbyv1.Pace_PACE_UNSPECIFIED
}
