package wire_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// sent is a message as its receiver has it.
func sent[M proto.Message](t *testing.T, message M) M {
	data, err := proto.Marshal(message)
	received := message.ProtoReflect().New().Interface().(M)
	if err != nil || proto.Unmarshal(data, received) != nil {
		t.Fatalf("the message cannot be sent: %v", err)
	}
	return received
}

func TestEditionsAndViewsRoundTrip(t *testing.T) {
	gametest.ForSeeds(t, 40, func(t *testing.T, game gametest.Game) {
		e := game.Record.Edition.Edition
		if got, err := wire.ParseEdition(sent(t, wire.Edition(e))); err != nil || got.Hash() != e.Hash() {
			t.Fatalf("the edition comes back changed: %v", err)
		}
		for i, s := range game.States {
			view := s.View(otys.Seat(i % int(s.Players+1)))
			if i%7 == 0 {
				view = s.FinalView(s.Turn.Seat)
			}
			received := sent(t, wire.Position(&view))
			if got, err := wire.View(e, received); err != nil || got != view {
				t.Fatalf("after %d moves the view comes back changed: %v", i, err)
			}
			if position := wire.Position(&view); !proto.Equal(position, received) {
				t.Fatalf("after %d moves the position is %v, but arrives as %v", i, position, received)
			}
		}
	})
}

func TestAPositionNamesWhatIsOnTheTable(t *testing.T) {
	record := gametest.RandomGame(t, 0).Record
	s, _ := record.Start()
	m, _ := s.Edition.ParseMove("x 2")
	s.Apply(m)
	view := s.View(2)
	got, deal := wire.Position(&view), record.Deal
	board := got.GetBoards()[0]
	for name, pair := range map[string][2][]string{
		"column":    {board.GetColumn(), deal.Seats[0].Divers},
		"keys":      {board.GetKeys(), {"1", "2", "3", "4", "5"}},
		"contracts": {got.GetColony().GetContracts(), deal.Contracts[:3]},
		"rewards":   {got.GetColony().GetLevels()[4].GetRewards(), deal.Rewards[8:10]},
		"turn":      {{got.GetTurn().GetKey(), got.GetTurn().GetStep().String()}, {"x", "STEP_EFFECT"}},
	} {
		if strings.Join(pair[0], " ") != strings.Join(pair[1], " ") {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestCodesHaveTheNumbersOfTheirEnums(t *testing.T) {
	for _, pair := range [][2]int32{
		{int32(otys.Gained), int32(rulesv1.HappeningCode_HAPPENING_CODE_GAINED)},
		{int32(otys.Copied), int32(rulesv1.HappeningCode_HAPPENING_CODE_COPIED)},
		{int32(otys.GameOver), int32(rulesv1.HappeningCode_HAPPENING_CODE_GAME_OVER)},
		{int32(otys.FromSpyFee), int32(rulesv1.SourceType_SOURCE_TYPE_SPY_FEE)},
		{int32(otys.StepOver), int32(rulesv1.Step_STEP_OVER)},
	} {
		if pair[0] != pair[1] {
			t.Errorf("the engine has %d for protobuf's %d", pair[0], pair[1])
		}
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	s := gametest.RandomGame(t, 0).States[0]
	view := s.View(1)
	for want, spoil := range map[string]func(*rulesv1.Position){
		"boards: lists 1":            func(p *rulesv1.Position) { p.Boards = p.Boards[:1] },
		"boards.credits: 259 is out": func(p *rulesv1.Position) { p.Boards[0].Credits = 259 },
		"boards[1].credits: is 41":   func(p *rulesv1.Position) { p.Boards[1].Credits = 41 },
		"each diver once":            func(p *rulesv1.Position) { p.Boards[0].Column[0] = p.Boards[0].Column[1] },
		"holds more than 3":          func(p *rulesv1.Position) { p.Boards[0].Levels[0].Resources.Fuel = 4 },
		"exactly one place":          func(p *rulesv1.Position) { p.Colony.Contracts[0] = p.Colony.Contracts[1] },
		"reward tokens in exactly":   func(p *rulesv1.Position) { p.Colony.BagCount++ },
		`"c99" is not known`:         func(p *rulesv1.Position) { p.Colony.Discards = []string{"c99"} },
		"turn.level: is 0":           func(p *rulesv1.Position) { p.Turn.Step = rulesv1.Step_STEP_SURFACE },
	} {
		position := sent(t, wire.Position(&view))
		spoil(position)
		if _, err := wire.View(s.Edition, position); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Whatever is accepted must be safe to play on from, and must stay sound.
func TestDamagedPositionsAreRefusedOrPlayable(t *testing.T) {
	accepted := 0
	gametest.ForSeeds(t, 60, func(t *testing.T, game gametest.Game) {
		rng := rand.New(rand.NewPCG(1, uint64(len(game.Moves))))
		for range 500 {
			s := game.States[rng.IntN(len(game.States))]
			view := s.View(otys.Seat(rng.IntN(3)))
			position := proto.CloneOf(wire.Position(&view))
			damage([]proto.Message{position, position.GetTurn()}[rng.IntN(2)].ProtoReflect(), rng)
			view, err := wire.View(s.Edition, position)
			if err != nil {
				continue
			}
			accepted++
			s = view.Sample(0)
			for i := 0; i < 30 && !s.Over(); i++ {
				legal := s.AppendLegal(nil)
				if err := s.Play(legal[rng.IntN(len(legal))], new(otys.Log)); err != nil {
					t.Fatalf("%v, from %v", err, position)
				}
			}
			if _, err := otys.NewView(s.View(0), s.AppendPending(nil)); err != nil {
				t.Fatalf("%v, from %v", err, position)
			}
		}
	})
	if accepted < 1000 {
		t.Errorf("only %d damaged positions were played", accepted)
	}
}

// damage changes one field, somewhere in a message.
func damage(m protoreflect.Message, rng *rand.Rand) {
	fields := m.Descriptor().Fields()
	field := fields.Get(rng.IntN(fields.Len()))
	changed := func(value protoreflect.Value) protoreflect.Value {
		number := []int32{-1, 0, 1, 2, 3, 4, 5, 6, 7, 9, 64, 255, 1 << 30}[rng.IntN(13)]
		switch field.Kind() {
		case protoreflect.MessageKind:
			damage(value.Message(), rng)
			return value
		case protoreflect.StringKind:
			words := []string{"", "1", "5", "x", "neutral", "spy", "metal", "c01", "c-1", "r01"}
			return protoreflect.ValueOfString(words[rng.IntN(len(words))])
		case protoreflect.BoolKind:
			return protoreflect.ValueOfBool(!value.Bool())
		case protoreflect.EnumKind:
			return protoreflect.ValueOfEnum(protoreflect.EnumNumber(number))
		}
		return protoreflect.ValueOfInt32(number)
	}
	switch {
	case field.IsList():
		list := m.Mutable(field).List()
		if choice := rng.IntN(5); choice == 0 || list.Len() == 0 {
			list.Append(changed(list.NewElement()))
		} else if i := rng.IntN(list.Len()); choice == 1 {
			list.Truncate(i)
		} else {
			list.Set(i, changed(list.Get(i)))
		}
	case field.Message() != nil:
		changed(m.Mutable(field))
	default:
		m.Set(field, changed(m.Get(field)))
	}
}

// BenchmarkPosition makes and encodes what both players see of each move of a game.
func BenchmarkPosition(b *testing.B) {
	var states []otys.State
	for seed := range uint64(60) { // More than the shared parts that are remembered.
		states = append(states, gametest.RandomGame(b, seed).States...)
	}
	buffer := make([]byte, 4096)
	for i := 0; b.Loop(); i++ {
		for seat := range otys.Seat(2) {
			view := states[i%len(states)].View(seat + 1)
			position := wire.Position(&view)
			if _, err := position.MarshalToSizedBufferVT(buffer[:position.SizeVT()]); err != nil {
				b.Fatal(err)
			}
		}
	}
}
