// Command gobot is a bot on pkg/client that looks ahead with the rules in pkg/otys.
//
//	OTYS_TOKEN=… go run ./examples/gobot 127.0.0.1:8080
package main

import (
	"context"
	"log"
	"math/rand/v2"
	"os"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

// tries is how many random ways to finish its turn the bot compares.
const tries = 500

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: OTYS_TOKEN=TOKEN gobot SERVER")
	}
	server, err := client.New(os.Args[1], client.Config{
		Token:   os.Getenv("OTYS_TOKEN"),
		OnRetry: func(err error) { log.Print(err) },
	})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(server.RunBot(context.Background(), client.Bot{
		Choose:    choose,
		Connected: func() { log.Print("connected") },
		Finished: func(_ context.Context, view *rulesv1.View) error {
			log.Printf("match %s has ended: places %v", view.GetMatchId(), view.GetResult().GetPlaces())
			return nil
		},
	}))
}

// choose plays the rest of the turn at random many times, and returns the first move of the best try.
func choose(_ context.Context, turn client.Turn) ([]string, error) {
	view, err := turn.Game()
	if err != nil {
		return nil, err
	}
	var best otys.Move
	var legal []otys.Move
	bestWorth := -1
	for range tries {
		state := view.Sample(rand.Uint64()) // A whole game, with the hidden cards dealt at random.
		var first otys.Move
		for state.SeatToMove() == view.Viewer && state.Round == view.Round {
			legal = state.AppendLegal(legal[:0])
			move := legal[rand.IntN(len(legal))]
			if first == 0 {
				first = move
			}
			state.Apply(move)
		}
		if found := worth(state.Board(view.Viewer)); found > bestWorth {
			best, bestWorth = first, found
		}
	}
	return []string{view.Edition.FormatMove(best)}, nil
}

func worth(board *otys.Board) int {
	return 10*int(board.Prestige) + 4*board.ResourceCount() + int(board.Credits+board.Batteries)
}
