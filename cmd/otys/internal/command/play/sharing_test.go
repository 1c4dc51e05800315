package play

import (
	"math/rand/v2"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/wire"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func TestASharedTerminalShowsAHandOnlyInItsOwnersTurn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	state, err := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: 3}, rng)
	for err == nil && state.Boards[0].HandCount == 0 {
		legal := state.AppendLegal(nil)
		err = state.Play(legal[rng.IntN(len(legal))], nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	m, seen := &match{visit: &visit{Session: &remote.Session{Account: &lobbyv1.Account{Id: "us"}}}, edition: state.Edition}, state.View(1)
	for _, c := range []struct {
		second string
		legal  []string
		shown  bool
	}{{"us", []string{"surface"}, true}, {"us", nil, false}, {"stranger", nil, true}} {
		view := &rulesv1.View{
			YourSeat: 1, LegalMoves: c.legal, Position: wire.Position(&seen), Seats: make([]*rulesv1.SeatStatus, 3),
			Info: &rulesv1.MatchInfo{Players: []*rulesv1.Player{{AccountId: "us"}, {AccountId: c.second}, {AccountId: "house-easy"}}},
		}
		if m.stored, err = m.read(view); err != nil || (m.stored.game.Hands[0] != 0) != c.shown {
			t.Errorf("%+v: the hands are %v (%v)", c, m.stored.game.Hands, err)
		}
		if !c.shown && m.resign(t.Context(), "") == nil {
			t.Error("somebody resigned between the sharers' turns")
		}
	}
}
