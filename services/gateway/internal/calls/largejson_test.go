package calls

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func compact(t *testing.T, text []byte, err error) string {
	t.Helper()
	var out bytes.Buffer
	if err != nil || json.Compact(&out, text) != nil {
		t.Fatalf("got %.100s, %v", text, err)
	}
	return out.String()
}

func TestALargeMessageHasTheSameJSONAndItsListsAreEncodedOnce(t *testing.T) {
	details := &lobbyv1.TournamentDetails{
		Tournament: &lobbyv1.Tournament{Settings: &lobbyv1.TournamentSettings{Name: `"rounds":[] <&>`}, NextRoundTime: timestamppb.Now()},
	}
	for i := range 2000 {
		details.Standings = append(details.Standings, &lobbyv1.TournamentStanding{Account: &lobbyv1.Account{Name: fmt.Sprint("Дайвер ", i)}})
	}
	large := newLargeJSON()
	for _, step := range []struct {
		change func()
		lists  int
	}{
		{func() {}, 1},
		{func() { details.YourMatchId = "another" }, 1},
		{func() { details.Rounds = []*lobbyv1.TournamentRound{{}} }, 2},
		{func() { details.Standings[1000].Account.Name = "renamed" }, 3},
	} {
		step.change()
		message := &lobbyv1.WatchTournamentResponse{Details: details}
		inParts, err := large.encode(message)
		whole, wholeErr := AppendJSON(nil, message)
		if compact(t, inParts, err) != compact(t, whole, wholeErr) {
			t.Errorf("got %.400s\nwant %.400s", inParts, whole)
		}
		if large.lists.Len() != step.lists {
			t.Errorf("%d lists were encoded, want %d", large.lists.Len(), step.lists)
		}
	}
}
