// Command subscriber is an operator's own reader of the events on NATS. It counts how often each seat wins.
//
//	otys serve --nats-listen 127.0.0.1:4222
//	go run ./examples/subscriber nats://subscriber:PASSWORD@127.0.0.1:4222
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: subscriber NATS-URL")
	}
	log.Fatal(follow(os.Args[1]))
}

// follow reads the results that the stream still has, and then each new one.
func follow(url string) error {
	conn, err := nats.Connect(url, nats.MaxReconnects(-1))
	if err != nil {
		return err
	}
	defer conn.Close()
	streams, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	results, err := streams.OrderedConsumer(context.Background(), "OTYS", jetstream.OrderedConsumerConfig{
		FilterSubjects: []string{"otys.match.*.finished"},
	})
	if err != nil {
		return err
	}
	messages, err := results.Messages()
	if err != nil {
		return err
	}

	counted := map[int64]bool{} // An event may come twice.
	games, wins := map[int]int{}, map[int][]int{}
	for {
		message, err := messages.Next()
		if err != nil {
			return err
		}
		var event eventsv1.MatchFinished
		if err := proto.Unmarshal(message.Data(), &event); err != nil {
			return err
		}
		number, places := event.GetResult().GetNumber(), event.GetResult().GetResult().GetPlaces()
		players := len(places)
		if counted[number] || players == 0 {
			continue
		}
		counted[number] = true
		if games[players]++; wins[players] == nil {
			wins[players] = make([]int, players)
		}
		for seat, place := range places {
			if place == 1 {
				wins[players][seat]++
			}
		}
		fmt.Printf("%d players: wins by seat %v in %d games\n", players, wins[players], games[players])
	}
}
