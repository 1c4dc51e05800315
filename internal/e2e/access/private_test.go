package access

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/server"
)

// Strangers call every RPC that they may, aimed in every way at two players who have private games at every stage.
// Their streams are opened both before and after those games are made.
func TestNoStrangerLearnsAPrivateID(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, allowOwnAddress, withMail(t), func(config *server.Config) { config.Bots.Effort = 100 })
	p := pair{t: t, server: s, host: s.Guest("host"), friend: s.Guest("friend")}
	public := p.finish(p.join(p.create(&lobbyv1.CreateTableRequest{Players: 2})))
	known := []string{p.host.ID, p.friend.ID, "house-easy", public.GetId(), public.GetMatchId()}

	strangers := newSweep(t, s, known)
	readers := []*scene{newScene(t, s, nobody), newScene(t, s, guest), newScene(t, s, bot)}
	strangers.read(readers, true)
	secrets := p.playInPrivate()
	strangers.read(readers, true)
	strangers.read(readers, false)
	strangers.endStreams()
	strangers.write()
	for secret, calls := range strangers.find(secrets) {
		t.Errorf("%s was told to:\n%s", secret, strings.Join(calls[:min(len(calls), 5)], "\n"))
	}

	// The host is told, which shows that the sweep can see such ids.
	host := newSweep(t, s, known)
	for _, method := range []string{
		"lobby.v1.TableService/ListTables", "rules.v1.MatchService/ListMatches", "scoring.v1.ScoringService/ListGames", "practice.v1.PracticeService/GetDaily",
	} {
		host.try(p.host.Ctx, "host", method, dynamicpb.NewMessage(methods()[method].Input()))
	}
	if found := host.find(secrets); len(found) != len(secrets) {
		t.Errorf("the host was told only %q of %q", slices.Sorted(maps.Keys(found)), slices.Sorted(maps.Keys(secrets)))
	}
}

// pair is two players who play each other.
type pair struct {
	t            *testing.T
	server       *servertest.Server
	host, friend servertest.Player
}

func (p pair) must(_ any, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p pair) create(request *lobbyv1.CreateTableRequest) *lobbyv1.Table {
	reply, err := p.server.Tables.CreateTable(p.host.Ctx, request)
	p.must(reply, err)
	return reply.GetTable()
}

func (p pair) join(table *lobbyv1.Table) *lobbyv1.Table {
	reply, err := p.server.Tables.JoinTable(p.friend.Ctx, &lobbyv1.JoinTableRequest{TableId: table.GetId()})
	p.must(reply, err)
	return reply.GetTable()
}

func (p pair) finish(table *lobbyv1.Table) *lobbyv1.Table {
	p.must(p.server.Matches.Resign(p.host.Ctx, &rulesv1.ResignRequest{MatchId: table.GetMatchId()}))
	p.server.Clock.Tick()
	return table
}

// playInPrivate returns the ids that must stay secret, by what they are.
func (p pair) playInPrivate() map[string]string {
	private := func(bots ...string) *lobbyv1.Table {
		return p.create(&lobbyv1.CreateTableRequest{Players: 2, Private: true, Rated: true, Bots: bots})
	}
	tables := map[string]*lobbyv1.Table{
		"an open game":                 private(),
		"a running game":               p.join(private()),
		"a finished game":              p.finish(p.join(private())),
		"a running game against a bot": private("easy"),
		"a rated game against a bot":   private("easy"),
		"a challenge":                  p.create(&lobbyv1.CreateTableRequest{Players: 2, Private: true, Opponents: []string{p.friend.ID}}),
	}
	// This one lasts long enough to count, and so is on the host's chart.
	rated := tables["a rated game against a bot"]
	view, err := p.server.PlayUntil(p.host.Ctx, rated.GetMatchId(), func(view *rulesv1.View) bool { return view.GetPosition().GetRound() > 5 })
	if p.must(view, err); view.GetResult() == nil {
		p.finish(rated)
	}
	rematch, err := p.server.Tables.Rematch(p.host.Ctx, &lobbyv1.RematchRequest{MatchId: rated.GetMatchId()})
	p.must(rematch, err)
	tables["a rematch"] = rematch.GetTable()

	daily, err := p.server.Practice.StartDaily(p.host.Ctx, &practicev1.StartDailyRequest{})
	p.must(daily, err)
	p.must(p.server.Matches.Resign(p.host.Ctx, &rulesv1.ResignRequest{MatchId: daily.GetMatchId()}))
	practice, err := p.server.Practice.PlayFrom(p.host.Ctx, &practicev1.PlayFromRequest{MatchId: rated.GetMatchId()})
	p.must(practice, err)
	p.must(p.server.Puzzles.FindOwnPuzzles(p.host.Ctx, &practicev1.FindOwnPuzzlesRequest{}))
	p.server.Clock.Tick()

	secrets := map[string]string{"a daily try": daily.GetMatchId(), "a practice game": practice.GetMatchId()}
	for name, table := range tables {
		if secrets["the table of "+name] = table.GetId(); table.GetMatchId() != "" {
			secrets["the match of "+name] = table.GetMatchId()
		}
	}
	return secrets
}

// sweep makes calls, and keeps all that they were told.
type sweep struct {
	t      *testing.T
	server *servertest.Server
	// known has what a stranger can know of the players, to put into requests.
	known []string

	streams sync.WaitGroup
	cancels []context.CancelFunc
	mu      sync.Mutex
	told    map[string][]byte
}

func newSweep(t *testing.T, server *servertest.Server, known []string) *sweep {
	return &sweep{t: t, server: server, known: known, told: map[string][]byte{}}
}

func readsOnly(method protoreflect.MethodDescriptor) bool {
	options, _ := method.Options().(*descriptorpb.MethodOptions)
	return method.IsStreamingServer() || options.GetIdempotencyLevel() == descriptorpb.MethodOptions_NO_SIDE_EFFECTS
}

// read has each stranger open all streams, or make all other calls that change nothing.
func (w *sweep) read(strangers []*scene, streams bool) {
	for _, row := range access {
		method := methods()[row.method]
		for _, scene := range strangers {
			if row.allowed&scene.caller == 0 || !readsOnly(method) || method.IsStreamingServer() != streams {
				continue
			}
			// These words need an account that has nothing else going on.
			if strings.Contains(row.request, "$own") || strings.Contains(row.request, "$seq") {
				scene = newScene(w.t, w.server, scene.caller)
			}
			w.tryRow(scene, row.method, row.request)
		}
	}
}

// write makes the other calls, each as a new stranger who may.
func (w *sweep) write() {
	callers := []who{guest, bot, organiser}
	for _, row := range access {
		caller := slices.IndexFunc(callers, func(caller who) bool { return row.allowed&caller != 0 })
		if caller >= 0 && !readsOnly(methods()[row.method]) {
			w.tryRow(newScene(w.t, w.server, callers[caller]), row.method, row.request)
		}
	}
}

func (w *sweep) tryRow(scene *scene, method, text string) {
	request := dynamicpb.NewMessage(methods()[method].Input())
	if err := protojson.Unmarshal([]byte(scene.fill(text)), request); err != nil {
		w.t.Fatal(err)
	}
	w.try(scene.ctx, callerNames[scene.caller], method, request)
}

// try sends a request as it is, and with each field changed. If a read is answered then, a second field is changed too.
func (w *sweep) try(ctx context.Context, caller, method string, request protoreflect.Message) {
	descriptor := methods()[method]
	answered := func(variant protoreflect.Message) bool {
		call := fmt.Sprintf("%s in %s {%.200v}", caller, method, variant.Interface())
		if descriptor.IsStreamingServer() {
			w.listen(ctx, call, method, variant)
			return false
		}
		return w.readPages(ctx, call, method, variant)
	}
	answered(request)
	for field := range request.Descriptor().Fields().Len() {
		for _, variant := range w.vary(request, field) {
			if answered(variant) && readsOnly(descriptor) {
				for _, second := range w.variants(variant, field+1) {
					answered(second)
				}
			}
		}
	}
}

func (w *sweep) variants(message protoreflect.Message, fromField int) (variants []protoreflect.Message) {
	for i := fromField; i < message.Descriptor().Fields().Len(); i++ {
		variants = append(variants, w.vary(message, i)...)
	}
	return variants
}

func (w *sweep) vary(message protoreflect.Message, index int) (variants []protoreflect.Message) {
	field := message.Descriptor().Fields().Get(index)
	for _, value := range w.valuesFor(message, field) {
		variant := message.New()
		proto.Merge(variant.Interface(), message.Interface())
		if variant.Clear(field); field.IsList() {
			variant.Mutable(field).List().Append(value)
		} else {
			variant.Set(field, value)
		}
		variants = append(variants, variant)
	}
	return variants
}

func (w *sweep) valuesFor(message protoreflect.Message, field protoreflect.FieldDescriptor) (all []protoreflect.Value) {
	switch name := string(field.Name()); {
	case field.IsMap(), name == "page_token", name == "request_id", strings.Contains(name, "password"):
	case field.Kind() == protoreflect.StringKind:
		return values(w.known...)
	case field.Kind() == protoreflect.BoolKind:
		return values(true)
	case field.Kind() == protoreflect.EnumKind:
		for i := 1; i < field.Enum().Values().Len(); i++ {
			all = append(all, protoreflect.ValueOfEnum(field.Enum().Values().Get(i).Number()))
		}
	case field.Kind() == protoreflect.MessageKind && !field.IsList():
		return values(w.variants(message.Get(field).Message(), 0)...)
	case name == "page_size":
		return values[int32](1)
	}
	return all
}

// readPages also decodes each page token, since one could hold the id of an item that the page left out.
func (w *sweep) readPages(ctx context.Context, call, method string, request protoreflect.Message) (answered bool) {
	const mostPages = 6
	for range mostPages {
		reply, err := send(ctx, w.server.Conn, method, request.Interface())
		w.note(call, reply, err)
		next := methods()[method].Output().Fields().ByName("next_page_token")
		if err != nil || next == nil || !reply.ProtoReflect().Has(next) {
			return err == nil
		}
		token := reply.ProtoReflect().Get(next)
		cursor, err := base64.RawURLEncoding.DecodeString(token.String())
		if err != nil {
			w.t.Errorf("%s gave a page token that the sweep cannot read: %v", call, err)
		}
		w.keep(call, cursor)
		request = proto.Clone(request.Interface()).ProtoReflect()
		request.Set(request.Descriptor().Fields().ByName("page_token"), token)
	}
	return true
}

// listen reads a stream in the background, until endStreams.
func (w *sweep) listen(ctx context.Context, call, method string, request protoreflect.Message) {
	ctx, cancel := context.WithCancel(ctx)
	w.cancels = append(w.cancels, cancel)
	stream, err := w.server.Conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, "/otys."+method)
	if err != nil {
		w.t.Fatal(err)
	}
	_ = stream.SendMsg(request.Interface()) // A refusal shows in RecvMsg.
	w.streams.Go(func() {
		for err == nil {
			reply := dynamicpb.NewMessage(methods()[method].Output())
			err = stream.RecvMsg(reply)
			w.note(call, reply, err)
		}
	})
}

func (w *sweep) note(call string, reply proto.Message, err error) {
	if err != nil {
		reply = status.Convert(err).Proto()
	}
	data, err := proto.Marshal(reply)
	if err != nil {
		w.t.Errorf("%s: %v", call, err)
	}
	w.keep(call, data)
}

func (w *sweep) keep(call string, data []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.told[call] = append(w.told[call], data...)
}

func (w *sweep) endStreams() {
	for _, cancel := range w.cancels {
		cancel()
	}
	w.streams.Wait()
}

// find returns the calls that were told each secret.
func (w *sweep) find(secrets map[string]string) map[string][]string {
	found := map[string][]string{}
	for call, data := range w.told {
		for name, id := range secrets {
			if bytes.Contains(data, []byte(id)) {
				found[name] = append(found[name], call)
			}
		}
	}
	return found
}
