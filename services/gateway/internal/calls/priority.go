package calls

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// strainedPause holds back each message of a stream that can wait. Its service joins the changes meanwhile.
const strainedPause = 2 * time.Second

// priority says what becomes of a method when the server has too much to do. Running games come first.
type priority int

const (
	// optional work is refused under strain: lists, spectators, new accounts and new games.
	optional priority = iota
	// needed work lets a player get back to their game. It waits for a slot, and is refused only to visitors.
	needed
	// move is never refused for strain, and waits for nothing.
	move
)

// priorities has the methods, and whole services, that are not optional.
var priorities = map[protoreflect.Name]priority{
	"Play": move, "Preview": move, "Resign": move,

	"GetMatch": needed, "WatchMatch": needed, "WatchTurns": needed, "WatchMyMatches": needed, "GetEdition": needed,
	"GetSession": needed, "GetAccounts": needed, "WatchMyTournaments": needed,
	"LeaveQueue": needed, "LeaveTable": needed, "SignOut": needed, "OperatorService": needed,
	"CourtesyService": needed, "Block": needed,
}

// longWaits are the methods that mostly wait, in a bounded queue of their own or for a result. They take no slot.
var longWaits = map[protoreflect.Name]bool{
	"HintService": true, "AnalysePosition": true, "JudgeTurn": true, "GetMatchRating": true, "SignIn": true, "DownloadBackup": true,
	"GetBalance":     true,
	"FindOwnPuzzles": true,
}

// allowedUnderStrain has the calls that even a visitor may make. They bring a player back to their game on another
// device, and without GetSession the page could not even say that the server is busy. A mail program unsubscribes only once.
var allowedUnderStrain = map[protoreflect.Name]bool{"GetSession": true, "SignIn": true, "RedeemDeviceLink": true, "Unsubscribe": true}

func priorityOf(method protoreflect.MethodDescriptor) priority {
	return max(priorities[method.Name()], priorities[method.Parent().Name()])
}

func takesSlot(method protoreflect.MethodDescriptor) bool {
	return priorityOf(method) != move && !longWaits[method.Name()] && !longWaits[method.Parent().Name()]
}

// canWait reports whether nobody's running game depends on a call.
func canWait(method *Method, caller identity.Caller) bool {
	return method.priority == optional || caller.AccountID == "" && !caller.Operator
}

// schedule refuses a call for strain, or waits for its slot. The slot must last until the reply is encoded.
func (r *Router) schedule(ctx context.Context, call *Call, caller identity.Caller) (release func(), err error) {
	if r.strain.High() && canWait(call.Method, caller) && !allowedUnderStrain[call.Method.Descriptor.Name()] {
		return nil, refusal.GatewayOverloaded()
	}
	if call.Method.slots == nil {
		return func() {}, nil
	}
	return call.Method.slots.Take(ctx, call.From)
}

// pauseFor counts a stream's message against its address, and returns how long to hold it back.
func (s *stream) pauseFor(message proto.Message, bytes int) time.Duration {
	// Only rules can tell a signed-in spectator from a player, and only a message from this process can be read.
	if update, ok := message.(*rulesv1.WatchMatchResponse); ok && update.GetView().GetYourSeat() == 0 {
		s.canWait = true
	}
	pause := s.router.limits.Charge(s.from, bytes)
	if !s.canWait {
		return 0
	}
	if s.router.strain.High() {
		pause = max(pause, strainedPause)
	}
	return pause
}
