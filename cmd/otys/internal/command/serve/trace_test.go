//go:build unix

package serve

import (
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/e2e/faults"
	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/otlptest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func serveTraced(t *testing.T) (receiver *otlptest.Receiver, address string) {
	receiver, address = otlptest.OverHTTP(t), freeport.Address()
	cmd := binarytest.Command(t, "serve", "--listen", address, "--data", t.TempDir())
	cmd.Env = append(cmd.Env, receiver.Env...)
	binarytest.Launch(t, cmd).AwaitOutput(binarytest.Ready)
	return receiver, address
}

func TestOneTraceFollowsAMoveToTheBotsAnswer(t *testing.T) {
	t.Parallel()
	receiver, address := serveTraced(t)
	game, err := faults.NewGame(t.Context(), faults.Connect(t, address), 1, 1)
	check(t, err)
	check(t, game.Play(t.Context(), 1))
	// The bot hears of its turn only through NATS, so its span shows that the trace crossed that too.
	servertest.Eventually(t, "a trace has the move and the answer, each stored", func() bool {
		return receiver.HasTrace("otys: MatchService/Play", "otys: store.append",
			"otys: bot turn", "otys: InternalSeatService/PlayHouseTurn", "otys: store.append")
	})
}

// A hint crosses from one service to another also in a single process, as every move does in a cluster.
func TestNoSpanHasTheCardThatARefusalNames(t *testing.T) {
	t.Parallel()
	const card = "secretcard"
	receiver, address := serveTraced(t)
	s := servertest.Connect(t, address)
	player := s.Guest("")
	created, err := s.Tables.CreateTable(player.Ctx, &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"random"}})
	check(t, err)

	_, err = s.Hints.GetHint(player.Ctx, &botsv1.GetHintRequest{MatchId: created.GetTable().GetMatchId(), Moves: []string{"keep " + card}})
	if err == nil || !strings.Contains(err.Error(), card) {
		t.Fatalf("the player is told %v", err)
	}
	servertest.Eventually(t, "the call's spans arrive", func() bool {
		return receiver.HasTrace("otys: HintService/GetHint", "otys: InternalSeatService/GetHintView", "otys: InternalSeatService/GetHintView")
	})
	if receiver.Mentions(card) {
		t.Error("a span names the card")
	}
}
