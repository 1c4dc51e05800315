package client

import (
	"fmt"
	"strings"
	"sync"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Turn is a decision that a bot must make.
type Turn struct {
	// View is all that the seat may know, with its legal moves.
	View *rulesv1.View
	// Edition has the match's components. It is shared, and must not be changed.
	Edition *rulesv1.Edition
	// Refusal says why the last answer to this view was illegal. It is nil on the first try.
	Refusal *Refusal

	playable func() (*otys.Edition, error)
}

// turnIn prepares the turns of one edition, which is made playable only if a bot asks for that.
func turnIn(edition *rulesv1.Edition) Turn {
	return Turn{Edition: edition, playable: sync.OnceValues(func() (*otys.Edition, error) { return wire.ParseEdition(edition) })}
}

// Game returns the view in the engine's terms, for a bot that searches.
func (t Turn) Game() (*otys.View, error) {
	if t.playable == nil {
		t.playable = turnIn(t.Edition).playable
	}
	edition, err := t.playable()
	if err != nil {
		return nil, err
	}
	view, err := wire.View(edition, t.View.GetPosition())
	if err != nil {
		return nil, err
	}
	return &view, nil
}

// Refusal is an illegal answer and the reason.
type Refusal struct {
	Moves []string
	// Reason is a fixed name for programs, and Message a sentence for people.
	Reason, Message string
}

func (r *Refusal) Error() string {
	return fmt.Sprintf("%.80q: %s", strings.Join(r.Moves, ", "), r.Message)
}
