package turns

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/internal/bus"
)

var noon = time.Date(2027, time.February, 10, 12, 0, 0, 0, time.UTC)

func after(seconds int) time.Time { return noon.Add(time.Duration(seconds) * time.Second) }

func TestAMoveNeedsNoQueryWhileItsMatchIsKnownToBeUntold(t *testing.T) {
	a := newAgenda(2)
	want := func(when string, c change, want string) {
		t.Helper()
		woken := a.note("m", c)
		if urgent, unknown := a.takeChanged(); fmt.Sprint(urgent, unknown) != want || woken != (want != "[] []") {
			t.Errorf("%s the urgent and unknown are %v %v, want %s; woken is %t", when, urgent, unknown, want, woken)
		}
	}
	want("at first", change{}, "[] [m]")
	a.noteUntold("m")
	want("in a live game", change{}, "[] []")
	want("in a brisk game", change{ripe: noon}, "[] []")
	want("after an offer", change{urgent: true}, "[m] []")
	a.noteTold("m")
	want("once it is told", change{}, "[] [m]")
	a.noteUntold("m")
	for _, id := range []string{"n", "o", "p"} {
		a.noteUntold(id)
		want("among idle matches", change{}, "[] []")
	}
	if want("at its end", change{ended: true}, "[] []"); a.untold.Contains("m") || a.timers.Len() > 0 {
		t.Error("a match that has ended is remembered")
	}
}

func TestATimerFollowsItsMatchsLastMove(t *testing.T) {
	a := newAgenda(10)
	for i, id := range []string{"moved", "first", "second", "third", "bot's turn", "moved"} {
		a.note(id, change{ripe: after(i)})
	}
	a.note("bot's turn", change{})
	a.lookAgain("moved", after(0))
	a.lookAgain("told", time.Time{})
	for _, step := range []struct {
		at   int
		want []string
	}{{0, nil}, {4, []string{"first", "second"}}, {4, []string{"third"}}, {5, []string{"moved"}}, {60, nil}} {
		if got := a.takeRipe(after(step.at), 2); !slices.Equal(got, step.want) {
			t.Errorf("after %d seconds %q are ripe, want %q", step.at, got, step.want)
		}
	}
}

func TestAFullAgendaDoesNotGrowAndCountsWhatItLoses(t *testing.T) {
	a := newAgenda(3)
	for i := range 10 {
		id := fmt.Sprint(i)
		a.note(id, change{urgent: true, ripe: after(i)})
		a.noteUntold(id)
	}
	a.note("0", change{})
	urgent, _ := a.takeChanged()
	if len(urgent) != 3 || a.timers.Len() != 3 || a.untold.Len() != 3 || a.losses() != 7+7 {
		t.Errorf("it has %d urgent, %d timers, %d untold and %d losses", len(urgent), a.timers.Len(), a.untold.Len(), a.losses())
	}
}

func TestAnEventShowsThatItsMatchHasEnded(t *testing.T) {
	for awaitedID, want := range map[string]bool{"ann": false, "": true} {
		data, err := proto.Marshal(&eventsv1.MatchChanged{MatchId: "m", AwaitedId: awaitedID})
		if got := peek(bus.Event{Subject: bus.MatchChanged("m", awaitedID), Data: data}).ended; got != want || err != nil {
			t.Errorf("awaiting %q, ended is %t: %v", awaitedID, got, err)
		}
	}
}
