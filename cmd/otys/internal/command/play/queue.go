package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/words"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
)

// leaveTimeout bounds the goodbye to the queue. Without it the server drops the ticket a little later.
const leaveTimeout = 2 * time.Second

// errCancelled is quitting that also gives up a slow ticket.
var errCancelled = fmt.Errorf("cancelled: %w", errQuit)

// lasts reports whether a ticket waits on while its holder is away.
func lasts(ticket *lobbyv1.Ticket) bool { return ticket.GetExpireTime() != nil }

// queue waits for a quick match and plays it.
func (v *visit) queue(ctx context.Context) error {
	table := &v.options.table
	joined, err := v.Queue.JoinQueue(ctx, &lobbyv1.JoinQueueRequest{Players: table.players, Pace: table.pace, Rated: table.rated})
	if err != nil {
		return err
	}
	ticket, err := v.awaitOpponents(ctx, joined.GetTicket())
	if err != nil {
		if lasts(joined.GetTicket()) && !errors.Is(err, errCancelled) {
			v.parting = []string{"You stay in the queue for some days. The game will be in the menu of otys play once it has begun."}
			return err
		}
		v.leaveQueue(ctx, lasts(joined.GetTicket()))
		return err
	}
	if ticket.GetOtherGameBegan() {
		return slipf("you are no longer in the queue: another game of yours began")
	}
	if ticket.GetState() != lobbyv1.TicketState_TICKET_STATE_MATCHED {
		return slipf("you are no longer in the queue")
	}
	return v.goTo(ctx, ticket.GetTableId())
}

func (v *visit) awaitOpponents(ctx context.Context, ticket *lobbyv1.Ticket) (*lobbyv1.Ticket, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	slow := lasts(ticket)
	updates := make(chan screen.Update)
	go forward(ctx, client.Follow(ctx, v.Client, v.Queue.WatchTicket, &lobbyv1.WatchTicketRequest{Slow: slow}), updates)
	began := time.Now().Add(-time.Duration(ticket.GetWaitedSeconds()) * time.Second)
	wait := screen.Wait{
		Updates: updates,
		Draw:    func(room screen.Room) screen.Page { return queuePage(ticket, time.Since(began), room) },
		Hold:    v.holdForMatch("bots", "cancel"),
	}
	for ticket.GetState() == lobbyv1.TicketState_TICKET_STATE_WAITING {
		line, update, err := v.screen.Await(ctx, wait)
		switch word, _ := splitCommand(line); {
		case err != nil:
			return nil, err
		case update != nil:
			ticket = update.(*lobbyv1.WatchTicketResponse).GetTicket()
		case isQuit(word):
			return nil, errQuit
		case word == "cancel":
			return nil, errCancelled
		case word == "bots":
			accepted, err := v.Queue.AcceptBots(ctx, &lobbyv1.AcceptBotsRequest{Slow: slow})
			return accepted.GetTicket(), err
		case word != "":
			v.screen.Tell(picture.Alarm("The game has not begun; type bots or quit."))
		}
	}
	return ticket, nil
}

func (v *visit) leaveQueue(ctx context.Context, slow bool) {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), leaveTimeout)
	defer stop()
	left, _ := v.Queue.LeaveQueue(ctx, &lobbyv1.LeaveQueueRequest{Slow: slow})
	v.parting = []string{"You left the queue."}
	if ticket := left.GetTicket(); ticket.GetState() == lobbyv1.TicketState_TICKET_STATE_MATCHED {
		v.parting = []string{"Opponents were found just as you left, and they are waiting.", v.wayBack(ticket.GetTableId())}
	}
}

func queuePage(ticket *lobbyv1.Ticket, waited time.Duration, room screen.Room) screen.Page {
	advice := picture.Faint("Type bots to play house bots of your strength instead, or quit.")
	if ticket.GetBotsOffered() {
		advice = picture.Lit("Nobody has come yet.") + " Type bots to play house bots instead, or quit."
	}
	if lasts(ticket) {
		advice = "You can quit, and keep your place for some days. Type cancel to give it up, or bots to play house bots."
	}
	lines := []string{
		picture.Strong("Looking for opponents") + picture.Faint(" · ") + remote.EnumWords(ticket.GetPace(), "PACE_") + " pace", "",
		fmt.Sprintf("You have waited %s. %s for this kind of game.",
			clockFace(waited), words.Count(int(ticket.GetOthersWaiting()), "other waits", "others wait")), "",
		advice,
	}
	return screen.Page{Lines: append(lines, room.Notices...), Prompt: "Waiting > ", Completions: []string{"bots", "quit"}}
}
