//go:build unix

package serve

import (
	"testing"

	"github.com/otys-online/otys/internal/binarytest"
	"github.com/otys-online/otys/internal/faulttest"
	"github.com/otys-online/otys/internal/freeport"
	"github.com/otys-online/otys/internal/otlptest"
	"github.com/otys-online/otys/internal/servertest"
)

func TestOneTraceFollowsAMoveToTheBotsAnswer(t *testing.T) {
	t.Parallel()
	receiver, address := otlptest.OverHTTP(t), freeport.Address()
	cmd := binarytest.Command(t, "serve", "--listen", address, "--data", t.TempDir())
	cmd.Env = append(cmd.Env, receiver.Env...)
	binarytest.Launch(t, cmd).AwaitOutput(binarytest.Ready)

	game, err := faulttest.NewGame(t.Context(), faulttest.Connect(t, address), 1, 1)
	check(t, err)
	check(t, game.Play(t.Context(), 1))
	// The bot hears of its turn only through NATS, so its span shows that the trace crossed that too.
	servertest.Eventually(t, "a trace has the move and the answer, each stored", func() bool {
		return receiver.HasTrace("otys: MatchService/Play", "otys: store.append",
			"otys: bot turn", "otys: InternalSeatService/PlayHouseTurn", "otys: store.append")
	})
}
