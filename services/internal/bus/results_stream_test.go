package bus

import (
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestResultsGetAStreamOfTheirOwnAndNoOlderReaderNotices(t *testing.T) {
	t.Parallel()
	ctx, log := t.Context(), slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	config := EmbeddedConfig{Dir: t.TempDir(), Listen: "127.0.0.1:0", SubscriberPassword: "secret"}
	var service *Conn
	var outside *nats.Conn
	var streams jetstream.JetStream
	start := func() (stop func()) {
		embedded := must(StartEmbedded(ctx, config, log))(t)
		service = must(Connect("test", embedded.Config(), log))(t)
		outside = must(nats.Connect(embedded.Address(), nats.UserInfo(SubscriberUser, "secret")))(t)
		streams = must(jetstream.New(outside))(t)
		return func() { outside.Close(); service.Close(); embedded.Stop() }
	}
	var all, kept []string
	publish := func(id string) {
		long := []string{MatchFinished(id), MatchRated(id), AccountChanged(id), RatingsRebuilt}
		for _, subject := range slices.Concat([]string{MatchChanged(id, ""), AccessChanged(id)}, long, []string{TableChanged(id)}) {
			all = append(all, subject)
			must(0, service.Publish([]Event{{Subject: subject, ID: fmt.Sprint(len(all))}}).Wait(ctx))(t)
		}
		kept = append(kept, long...)
	}
	wantNext := func(consumer jetstream.Consumer, want []string) {
		t.Helper()
		var got []string
		for message := range must(consumer.Fetch(len(want), jetstream.FetchMaxWait(time.Minute)))(t).Messages() {
			got = append(got, message.Subject())
			must(0, message.DoubleAck(ctx))(t)
		}
		if left := must(consumer.Info(ctx))(t).NumPending; !slices.Equal(got, want) || left > 0 {
			t.Fatalf("got %q and %d more, want %q", got, left, want)
		}
	}

	// This is an earlier release's NATS, whose operator has used up its room and its consumers.
	stop := start()
	must(0, service.jetStream.DeleteStream(ctx, resultsStreamName))(t)
	changed := must(service.jetStream.Stream(ctx, streamName))(t).CachedInfo().Config
	changed.MaxBytes, changed.MaxAge, changed.MaxConsumers = 4*streamMaxBytes, time.Hour, 1
	must(0, service.jetStream.DeleteStream(ctx, streamName))(t)
	must(service.jetStream.CreateStream(ctx, changed))(t)
	must(streams.CreateConsumer(ctx, streamName, jetstream.ConsumerConfig{Durable: "old"}))(t)
	publish("before")
	stop()

	stop = start()
	defer func() { stop() }()
	plain := must(outside.SubscribeSync("otys.>"))(t)
	must(0, outside.Flush())(t)
	publish("after")
	wantNext(must(streams.Consumer(ctx, streamName, "old"))(t), all)
	wantNext(must(streams.CreateConsumer(ctx, resultsStreamName, jetstream.ConsumerConfig{Durable: "new"}))(t), kept)
	must(0, outside.Flush())(t)
	if heard, _, _ := plain.Pending(); heard != len(all)/2 {
		t.Errorf("a plain subscriber heard %d of %d events", heard, len(all)/2)
	}
	if name := must(streams.StreamNameBySubject(ctx, MatchFinished(Any)))(t); name != streamName {
		t.Errorf("a client that looks for a subject's stream finds %s", name)
	}
	first := must(service.jetStream.Stream(ctx, streamName))(t)
	if info := first.CachedInfo(); info.Config.MaxBytes != changed.MaxBytes || info.Config.MaxAge != time.Hour || info.State.Consumers != 1 {
		t.Errorf("the first stream is now %+v", info)
	}

	// The results outlast their events in the first stream, and a restart repeats none.
	must(0, first.Purge(ctx))(t)
	stop()
	stop = start()
	before := len(kept)
	publish("later")
	wantNext(must(streams.Consumer(ctx, resultsStreamName, "new"))(t), kept[before:])
	if has := must(streams.Stream(ctx, resultsStreamName))(t).CachedInfo().State.Msgs; has != uint64(len(kept)) {
		t.Errorf("the stream has %d of %d events", has, len(kept))
	}

	// A first stream that is made anew numbers its events from 1 again.
	must(0, service.jetStream.DeleteStream(ctx, streamName))(t)
	stop()
	stop = start()
	before = len(kept)
	publish("anew")
	wantNext(must(streams.Consumer(ctx, resultsStreamName, "new"))(t), kept[before:])
}
