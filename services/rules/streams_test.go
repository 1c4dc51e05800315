package rules_test

import (
	"errors"
	"io"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func versions(entries []*rulesv1.Entry) (numbers []int32) {
	for _, entry := range entries {
		numbers = append(numbers, entry.Version)
	}
	return numbers
}

func TestAStreamResumesWithTheWholePositionAndNoGap(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	stream := game.watch(2, &rulesv1.WatchMatchRequest{})
	first := must(stream.Recv())(t)
	wantEqual(t, "the first update", first, &rulesv1.WatchMatchResponse{View: game.view(2)})
	game.play(1, "key 1")
	wantList(t, "the next update", versions(must(stream.Recv())(t).Entries), 1)

	game.Restart()
	if _, err := stream.Recv(); status.Code(err) != codes.Unavailable {
		t.Fatalf("the restart ended the stream with %v", err)
	}
	game.takeTurn()
	stream = game.watch(2, &rulesv1.WatchMatchRequest{AfterVersion: wrapperspb.Int32(1), WithPositions: true})
	resumed := must(stream.Recv())(t)
	wantEqual(t, "the resumed view", resumed.View, game.view(2))
	wantList(t, "the missed entries", versions(resumed.Entries), versions(game.history()[1:])...)
	wantEqual(t, "the last step's position", resumed.Entries[len(resumed.Entries)-1].Steps[0].Position, resumed.View.Position)

	game.resign(1)
	if last := must(stream.Recv())(t); last.View.Result == nil || last.Entries[0].Kind != rulesv1.EntryKind_ENTRY_KIND_RESIGNATION {
		t.Errorf("the last update is %v", last)
	}
	if _, err := stream.Recv(); !errors.Is(err, io.EOF) {
		t.Errorf("after the last view came %v", err)
	}
}

func TestAStreamThatSkipsOwnPlaysTellsOfTheOthersAndTheEnd(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	stream := game.watch(1, &rulesv1.WatchMatchRequest{SkipOwnPlays: true})
	must(stream.Recv())(t)
	game.play(1, "key 1")
	game.takeTurn()
	game.play(2, "key 1")
	wantEqual(t, "the next view", must(stream.Recv())(t).View, game.view(1))

	game.resign(1)
	wantEqual(t, "the last view", must(stream.Recv())(t).View, game.view(1))
}

func TestAReaderThatFallsBehindHoldsUpNobodyAndMissesNothing(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(4))
	slow := game.watch(0, &rulesv1.WatchMatchRequest{AfterVersion: wrapperspb.Int32(0), WithPositions: true})
	for game.view(0).Result == nil {
		game.takeTurn()
	}
	var entries []*rulesv1.Entry
	updates := 0
	for update, err := slow.Recv(); !errors.Is(err, io.EOF); update, err = slow.Recv() {
		entries, updates = append(entries, must(update, err)(t).Entries...), updates+1
	}
	wantList(t, "the entries", versions(entries), versions(game.history())...)
	if updates > len(entries)/2 {
		t.Errorf("%d updates were kept for a reader of %d entries who was not reading", updates, len(entries))
	}
}

func TestWatchTurnsSendsTurnsThatWaitTurnsThatComeAndTheEnd(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	first := must(game.Matches.WatchTurns(game.as(1), &rulesv1.WatchTurnsRequest{}))(t)
	second := must(game.Matches.WatchTurns(game.as(2), &rulesv1.WatchTurnsRequest{}))(t)
	must(second.Header())(t)

	for move := ""; move != "surface"; {
		view := must(first.Recv())(t).View
		wantEqual(t, "seat 1's turn", view, game.view(1))
		move = plainMove(view)
		game.play(1, move)
	}
	turn := must(second.Recv())(t)
	wantEqual(t, "seat 2's turn", turn.View, game.view(2))
	game.resign(2)
	wantEqual(t, "seat 1's last view", must(first.Recv())(t).View, game.view(1))
	wantEqual(t, "seat 2's last view", must(second.Recv())(t).View, game.view(2))
	resumed := must(game.Matches.WatchTurns(game.as(2), &rulesv1.WatchTurnsRequest{AfterResult: wrapperspb.Int64(turn.GetLastResult())}))(t)
	wantEqual(t, "the ending that a dropped stream missed", must(resumed.Recv())(t).View, game.view(2))
}
