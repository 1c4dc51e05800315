// Command subscriber is an operator's own reader of the events on NATS. It counts how often each seat wins.
// It goes on where it stopped, and takes from the public feed what the stream has lost or never had.
//
//	otys serve --nats-listen 127.0.0.1:4222
//	go run ./examples/subscriber nats://subscriber:PASSWORD@127.0.0.1:4222
package main

import (
	"context"
	"flag"
	"log"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/client"
)

func main() {
	address := flag.String("server", "127.0.0.1:8080", "the server's public `ADDRESS`, for the feed")
	path := flag.String("state", "wins.jsonl", "the `FILE` that keeps what has been counted")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: subscriber [-server ADDRESS] [-state FILE] NATS-URL")
	}
	wins, err := openTally(*path)
	check(err)
	server, err := client.New(*address, client.Config{Patience: -1})
	check(err)
	conn, err := nats.Connect(flag.Arg(0), nats.MaxReconnects(-1))
	check(err)
	streams, err := jetstream.New(conn)
	check(err)

	for ctx := context.Background(); ; time.Sleep(time.Second) {
		if err := catchUp(ctx, server.Feed, wins); err != nil {
			log.Print("cannot read the feed: ", err)
		}
		if err := listen(ctx, streams, wins); err != nil {
			log.Print("cannot read the stream: ", err)
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// catchUp reads the feed to its end. Only the feed tells of voids, and only the stream of private matches.
func catchUp(ctx context.Context, feed scoringv1.FeedServiceClient, wins *tally) error {
	for {
		page, err := feed.ListFeed(ctx, &scoringv1.ListFeedRequest{After: wins.cursor})
		if client.Reason(err) == "BEYOND_THE_FEED" { // The server was restored from a backup.
			wins.cursor = ""
			continue
		}
		for _, entry := range page.GetEntries() {
			next := result{Match: entry.GetMatchId(), Void: entry.GetVoided(), Cursor: entry.GetCursor()}
			for _, seat := range entry.GetSeats() {
				if seat.GetPlace() > 0 && entry.GetDay() == "" {
					next.Places = append(next.Places, seat.GetPlace())
				}
			}
			check(wins.store(next))
		}
		if !page.GetMore() {
			return err
		}
	}
}

// listen takes events for a minute. It makes its consumer each time, since NATS may have lost it.
func listen(ctx context.Context, streams jetstream.JetStream, wins *tally) error {
	consumer, err := streams.CreateOrUpdateConsumer(ctx, "OTYS_RESULTS", jetstream.ConsumerConfig{
		Durable: "wins-by-seat", FilterSubject: "otys.match.*.finished",
	})
	if err != nil {
		return err
	}
	batch, err := consumer.Fetch(1000, jetstream.FetchMaxWait(time.Minute))
	if err != nil {
		return err
	}
	for message := range batch.Messages() {
		var event eventsv1.MatchFinished
		if proto.Unmarshal(message.Data(), &event) == nil && event.GetResult().GetInfo().GetPractice() == nil {
			check(wins.store(result{Match: event.GetResult().GetInfo().GetMatchId(), Places: event.GetResult().GetResult().GetPlaces()}))
		}
		// Only what is stored is acknowledged. After a crash in between, the event comes again.
		if err := message.Ack(); err != nil {
			return err
		}
	}
	return batch.Error()
}
