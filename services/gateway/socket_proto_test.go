package gateway_test

import (
	"net/http"
	"testing"

	"github.com/centrifugal/fdelta"
	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	gatewayv1 "github.com/otys-online/otys/pkg/api/gateway/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// binaryTab is the page's end of a socket with binary frames.
type binaryTab struct {
	t     *testing.T
	conn  *websocket.Conn
	early map[int32][]*gatewayv1.ServerFrame
	// bases has each stream's latest message, and under 0 the latest reply.
	bases map[int32][]byte
}

func (b *binaryTab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func openBinarySocket(t *testing.T, url, token string) *binaryTab {
	options := &websocket.DialOptions{Subprotocols: []string{"otys.v1.proto"}, HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}
	conn, _, err := websocket.Dial(t.Context(), url+"/streams", options) //nolint:bodyclose // Dial sees to it.
	b := &binaryTab{t: t, conn: conn, early: map[int32][]*gatewayv1.ServerFrame{}, bases: map[int32][]byte{}}
	b.must(err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return b
}

func (b *binaryTab) send(frame *gatewayv1.ClientFrame, request proto.Message) {
	var err error
	frame.Request, err = proto.Marshal(request)
	b.must(err)
	encoded, err := proto.Marshal(frame)
	b.must(err)
	b.must(b.conn.Write(b.t.Context(), websocket.MessageBinary, encoded))
}

// next returns an id's next frame, and decodes its content into message.
func (b *binaryTab) next(id int32, message proto.Message) *gatewayv1.ServerFrame {
	b.t.Helper()
	for len(b.early[id]) == 0 {
		_, encoded, err := b.conn.Read(b.t.Context())
		b.must(err)
		frame := &gatewayv1.ServerFrame{}
		b.must(proto.Unmarshal(encoded, frame))
		b.early[frame.Id] = append(b.early[frame.Id], frame)
	}
	frame := b.early[id][0]
	if b.early[id] = b.early[id][1:]; frame.Content == nil {
		return frame
	}
	if frame.End {
		id = 0
	}
	whole := frame.GetWhole()
	if frame.GetDelta() != nil {
		var err error
		whole, err = fdelta.Apply(b.bases[id], frame.GetDelta())
		b.must(err)
	}
	b.bases[id] = whole
	b.must(proto.Unmarshal(whole, message))
	return frame
}

func TestABinarySocketCarriesCallsAndSendsWhatChanged(t *testing.T) {
	s := servertest.Start(t)
	ann := s.Guest("ann")
	table, err := s.Tables.CreateTable(ann.Ctx, &lobbyv1.CreateTableRequest{Players: 2, SeatLabels: []string{"a", "b"}})
	tab := openBinarySocket(t, s.URL, ann.Token)
	tab.must(err)
	matchID := table.GetTable().GetMatchId()

	var update rulesv1.WatchMatchResponse
	tab.send(&gatewayv1.ClientFrame{Id: 1, Method: rulesv1.MatchService_WatchMatch_FullMethodName}, &rulesv1.WatchMatchRequest{MatchId: matchID})
	tab.next(1, &update)
	for seq := range int32(2) {
		var played rulesv1.PlayResponse
		tab.send(&gatewayv1.ClientFrame{Id: 2 + seq, Method: rulesv1.MatchService_Play_FullMethodName},
			&rulesv1.PlayRequest{MatchId: matchID, Seq: seq, Moves: update.GetView().GetLegalMoves()[:1]})
		reply, message := tab.next(2+seq, &played), tab.next(1, &update)
		if !reply.End || played.GetView().GetSeq() != seq+1 || !proto.Equal(played.GetView(), update.GetView()) {
			t.Fatalf("the reply %v has\n%v\nand the stream\n%v", reply, played.GetView(), update.GetView())
		}
		if message.GetDelta() == nil || (reply.GetDelta() != nil) != (seq > 0) {
			t.Errorf("move %d: got the message %v and the reply %v, want deltas after the first of each", seq+1, message, reply)
		}
	}

	for id, refused := range []struct {
		method, reason string
		request        proto.Message
	}{
		{rulesv1.MatchService_Play_FullMethodName, "WRONG_SEQ", &rulesv1.PlayRequest{MatchId: matchID, Seq: 9, Moves: []string{"skip"}}},
		{lobbyv1.AccountService_CreateGuest_FullMethodName, "MALFORMED_REQUEST", &lobbyv1.CreateGuestRequest{}},
		{rulesv1.InternalMatchService_CreateMatch_FullMethodName, "UNKNOWN_METHOD", &rulesv1.CreateMatchRequest{}},
	} {
		tab.send(&gatewayv1.ClientFrame{Id: int32(10 + id), Method: refused.method}, refused.request)
		if frame := tab.next(int32(10+id), nil); !frame.End || frame.GetFailure().GetReason() != refused.reason {
			t.Errorf("%s: got %v, want %s", refused.method, frame, refused.reason)
		}
	}

	tab.next(0, nil)
	tab.send(&gatewayv1.ClientFrame{Heartbeat: wrapperspb.Bool(true)}, nil)
	if beat := tab.next(0, nil); proto.Size(beat) != 0 {
		t.Errorf("the heartbeat is %v", beat)
	}
}
