package api

import (
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/testclock"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
)

func TestMovesAreSensedEachTimeTheyBeginAndAssumedWithoutNATS(t *testing.T) {
	log, clock := slog.New(slog.DiscardHandler), testclock.New()
	embedded, err := bus.StartEmbedded(t.Context(), bus.EmbeddedConfig{Dir: t.TempDir()}, log)
	if err != nil {
		t.Fatal(err)
	}
	stopNATS := sync.OnceFunc(embedded.Stop)
	defer stopNATS()
	conn, err := bus.Connect("scoring", embedded.Config(), log)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	env := platform.NewEnv(platform.Resources{Clock: clock, Bus: conn})
	defer env.Halt()
	sensor := senseMoves(env)
	await := func(meanwhile func()) {
		for ; !sensor.lately(); time.Sleep(time.Millisecond) {
			meanwhile()
		}
	}
	for range 2 {
		if sensor.lately() {
			t.Fatal("it senses a move in the quiet")
		}
		await(func() { conn.Publish([]bus.Event{{Subject: bus.MatchChanged("match", "ada")}}) })
		clock.Advance(quietAfter)
	}
	await(stopNATS)
}
