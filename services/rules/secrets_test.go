package rules_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/server"
)

func TestMatchesThatDifferOnlyInSecretsLookTheSame(t *testing.T) {
	t.Parallel()
	original := findScript(t, otys.Options{Players: 2}, func(s *otys.State) bool {
		return s.Round <= 8 && s.Boards[0].HandCount > 0 && s.Boards[1].HandCount > 1 && s.Colony.BagCount < 22 && s.Turn.Seat == 1
	}, otys.Draw, otys.Explore)
	twin := original.withOtherSecrets()
	if slices.Equal(twin.moves, original.moves) || slices.Equal(twin.deal.Rewards, original.deal.Rewards) {
		t.Fatal("the twin has the same hands or the same bag")
	}
	first, second := observe(t, original), observe(t, twin)
	wantSameObservations(t, first, second)
	if all := strings.Join(first, ""); !strings.Contains(all, "keep ?") || !strings.Contains(all, "MOVE_MUST_BE_LAST") {
		t.Error("the observations do not cover a hidden choice and a refused peek")
	}
}

func wantSameObservations(t *testing.T, first, second []string) {
	t.Helper()
	for i := range max(len(first), len(second)) {
		if i >= min(len(first), len(second)) || first[i] != second[i] {
			t.Fatalf("observation %d differs:\n%v\n%v", i, first[i:min(i+1, len(first))], second[i:min(i+1, len(second))])
		}
	}
}

func withSubscribers(config *server.Config) {
	config.NATS = server.NATS{Listen: freeport.Address(), Password: "listen"}
}

// withOtherSecrets gives every card and token that seat 1 never sees the place of another such one.
func (s script) withOtherSecrets() script {
	edition, last := otys.DefaultEdition(), s.states[len(s.states)-1]
	unseen := ^otys.CardSet(0)
	for _, state := range s.states {
		view := state.View(1)
		unseen &= view.UnseenCards()
	}
	var cards, swaps []string
	for card := range unseen.All() {
		cards = append(cards, edition.Contracts[card].ID)
	}
	for i, card := range cards {
		swaps = append(swaps, card, cards[(i+1)%len(cards)])
	}
	swap := func(texts []string) []string {
		return strings.Split(strings.NewReplacer(swaps...).Replace(strings.Join(texts, ",")), ",")
	}
	twin := script{deal: s.deal, moves: swap(s.moves)}
	twin.deal.Contracts, twin.deal.Rewards = swap(s.deal.Contracts), slices.Clone(s.deal.Rewards)
	slices.Reverse(twin.deal.Rewards[len(twin.deal.Rewards)-int(last.Colony.BagCount):])
	return twin
}

// observer collects all that seat 1, a spectator and the operator's subscribers can learn of a match.
type observer struct {
	*table
	seen []string
}

func observe(t *testing.T, s script) []string {
	var log lockedBuffer
	o := &observer{table: sit(t, servertest.Start(t, withSubscribers, func(config *server.Config) {
		config.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	}), people(2))}
	o.redeal(s.deal)

	events := o.subscribe(bus.MatchChanged(o.id, bus.Any))
	detailed := func() *rulesv1.WatchMatchRequest {
		return &rulesv1.WatchMatchRequest{DescribeMoves: true, WithPositions: true}
	}
	spectator, player := o.watch(0, detailed()), o.watch(1, detailed())
	turns := must(o.Matches.WatchTurns(o.as(1), &rulesv1.WatchTurnsRequest{}))(t)

	published := map[string]bool{}
	for i := 0; ; i++ {
		o.note(spectator.Recv())
		o.note(player.Recv())
		view := o.view(1)
		if view.SeatToMove == 1 {
			o.note(turns.Recv())
		}
		o.probe(view)
		if i == len(s.moves) {
			break
		}
		if reply, err := o.try(view.SeatToMove, s.moves[i]); err != nil || view.SeatToMove == 1 {
			o.note(must(reply, err)(t), nil)
		}
		o.note(nextEvent(t, events, published), nil)
	}
	if card := regexp.MustCompile(`\b[cr][0-3][0-9]\b`).FindString(log.String()); card != "" {
		t.Errorf("the server's log names %s", card)
	}
	return o.seen
}

// probe asks all that seat 1 can ask without moving.
func (o *observer) probe(view *rulesv1.View) {
	for _, seat := range []int32{0, 1} {
		o.note(o.Matches.GetMatch(o.as(seat), &rulesv1.GetMatchRequest{MatchId: o.id, DescribeMoves: true}))
		o.note(o.Matches.GetMatch(o.as(seat), &rulesv1.GetMatchRequest{MatchId: o.id, Seat: 2}))
		o.note(o.Matches.GetRecollection(o.as(seat), &rulesv1.GetRecollectionRequest{MatchId: o.id}))
		o.note(o.Matches.GetRecollection(o.as(seat), &rulesv1.GetRecollectionRequest{MatchId: o.id, Seat: 2}))
		o.note(o.Matches.ListMatches(o.as(seat), &rulesv1.ListMatchesRequest{}))
		o.note(o.Matches.GetRecord(o.as(seat), &rulesv1.GetRecordRequest{MatchId: o.id}))
	}
	for _, move := range view.LegalMoves {
		o.note(o.Matches.Preview(o.as(1), &rulesv1.PreviewRequest{MatchId: o.id, Seq: view.Seq, Moves: []string{move}, DescribeMoves: true}))
	}
	for _, moves := range [][]string{nil, {"x 3"}} {
		o.note(o.Matches.Preview(o.as(1), &rulesv1.PreviewRequest{MatchId: o.id, Seq: view.Seq, Moves: moves, DescribeMoves: true, Ahead: true}))
	}
	atDraw := slices.Contains(view.LegalMoves, "draw") || view.Position.Turn.Step == rulesv1.Step_STEP_KEEP
	if !atDraw && view.Seq%16 != 0 {
		return
	}
	o.probePractice(1, view.Seq)
	o.note(o.Matches.GetHistory(o.as(1), &rulesv1.GetHistoryRequest{MatchId: o.id, WithPositions: true}))
	for _, contract := range otys.DefaultEdition().Contracts {
		keep, fulfil := "keep "+contract.ID, strings.Join(append([]string{"fulfil", contract.ID, "5"}, []string{"metal", "plant", "fuel", "tech"}[:len(contract.Free)]...), " ")
		o.note(o.Matches.Preview(o.as(1), &rulesv1.PreviewRequest{MatchId: o.id, Seq: view.Seq, WhyNot: []string{keep, fulfil}, Ahead: true}))
		o.note(o.try(1, "draw", keep))
		o.note(o.Matches.Play(o.as(1), &rulesv1.PlayRequest{MatchId: o.id, Seq: view.Seq - 1, Moves: []string{keep, keep}}))
	}
}

var randomParts = regexp.MustCompile(`"(tableId|dealHash)":\s*"\w*"`)

// note keeps a reply or an error, less its ids and the deal's hash.
func (o *observer) note(reply proto.Message, err error) {
	if err != nil {
		reply = status.Convert(err).Proto()
	}
	text := strings.NewReplacer(o.id, "MATCH", o.people[1].ID, "FIRST", o.people[2].ID, "SECOND").Replace(protojson.Format(reply))
	o.seen = append(o.seen, randomParts.ReplaceAllString(text, ""))
}

func nextEvent(t *testing.T, events *nats.Subscription, published map[string]bool) proto.Message {
	for {
		msg := must(events.NextMsg(time.Minute))(t)
		if id := msg.Header.Get(nats.MsgIdHdr); !published[id] {
			published[id] = true
			event := must(protoregistry.GlobalTypes.FindMessageByName(protoreflect.FullName(msg.Header.Get("Otys-Type"))))(t).New().Interface()
			if err := proto.Unmarshal(msg.Data, event); err != nil {
				t.Fatal(err)
			}
			return event
		}
	}
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

func TestHandsOpenOnlyWhenTheLastMoveIsStored(t *testing.T) {
	t.Parallel()
	known := findScript(t, otys.Options{Players: 2}, func(s *otys.State) bool {
		return s.Over() && s.Round < 30 && s.Boards[0].HandCount > 0
	}, otys.Fulfil, otys.Take, otys.Draw)
	last := len(known.moves) - 1
	game := sit(t, servertest.Start(t), people(2))
	game.redeal(known.deal)
	game.playScript(known.moves[:last])

	preview := must(game.Matches.Preview(game.as(2), &rulesv1.PreviewRequest{MatchId: game.id, Seq: int32(last), Moves: known.moves[last:]}))(t).View
	if preview.SeatToMove != 0 || preview.Result != nil || len(preview.Position.Boards[0].Hand) > 0 {
		t.Errorf("the preview of the last move shows %v", preview)
	}
	_, err := game.Matches.GetRecord(game.as(2), &rulesv1.GetRecordRequest{MatchId: game.id})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_NOT_OVER")

	game.play(2, known.moves[last])
	if hand := game.view(0).Position.Boards[0].Hand; len(hand) != int(known.states[last].Boards[0].HandCount) {
		t.Errorf("at the end a spectator sees the hand %v", hand)
	}
	if log := fmt.Sprint(game.history()); strings.Contains(log, "keep ?") || !strings.Contains(log, "keep c") {
		t.Error("at the end the history still hides the cards kept")
	}
}
