package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// busyPause is how often a series that has no game running asks a busy bot again.
	busyPause = 3 * time.Second
	// busyPatience is how long it keeps that up.
	busyPatience = 5 * time.Minute
	// tidyTimeout bounds a call that must be made or finished although the series was interrupted.
	tidyTimeout = 5 * time.Second
)

var (
	errBusy     = errors.New("a bot is in as many games as it takes")
	errNoWorker = errors.New("is not connected; name its program after --, as in: otys bot challenge hard -- python3 my_bot.py; " +
		"or start it with 'otys bot run' in another terminal")
)

// series is the games of one challenge. Only the goroutine of play touches it.
type series struct {
	session  *remote.Session
	table    *lobbyv1.CreateTableRequest
	site     string
	records  recordFolder
	progress io.Writer
	// ownWorker is set if this process makes the bot's moves, so that nobody need be asked whether it is connected.
	ownWorker bool

	// running has the ids of matches, and ended is in the order of their ends.
	running []string
	ended   []*scoringv1.MatchRating
}

type ending struct {
	match *scoringv1.MatchRating
	err   error
}

// play starts games one by one while there is room, and returns when all have ended. If a game cannot be started, the
// others are still waited for.
func (s *series) play(ctx context.Context, games, atOnce int) (failure error) {
	var followers sync.WaitGroup
	defer followers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	endings := make(chan ending, games)
	var waitsFor string
	for lastNews := time.Now(); ; {
		var retry <-chan time.Time
		if failure == nil && len(s.running)+len(s.ended) < games && len(s.running) < atOnce && len(endings) == 0 {
			table, err := s.startGame(ctx)
			if table != nil {
				s.running = append(s.running, table.GetMatchId())
				followers.Go(func() {
					match, err := s.awaitEnd(ctx, table)
					endings <- ending{match, err}
				})
				continue
			}
			switch {
			case !s.mayPass(err):
				failure = err
			case len(s.running) > 0: // The end of one of those makes room.
			case time.Since(lastNews) > busyPatience:
				failure = err
			default:
				if why := remote.Sentence(err); why != waitsFor {
					waitsFor = why
					fmt.Fprintf(s.progress, "Waiting: %s.\n", why)
				}
				retry = time.After(busyPause)
			}
		}
		if len(s.running) == 0 && retry == nil {
			return cmp.Or(ctx.Err(), failure)
		}
		select {
		case end := <-endings:
			if end.err != nil {
				return cmp.Or(ctx.Err(), end.err)
			}
			s.note(ctx, end.match, games)
			lastNews, waitsFor = time.Now(), ""
		case <-retry:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// mayPass reports whether a game that cannot start is worth another try. Once the series is under way, a bot that is
// offline is taken to be on its way back, as after a restart of the server.
func (s *series) mayPass(err error) bool {
	switch reason := client.Reason(err); {
	case errors.Is(err, errNoWorker), reason == "BOT_OFFLINE":
		return len(s.running)+len(s.ended) > 0
	default:
		return errors.Is(err, errBusy) || reason == "BOT_BUSY" || reason == "BOT_SHARE_TAKEN"
	}
}

// startGame returns a table whose match has begun, or else an error. It leaves no open table behind.
func (s *series) startGame(ctx context.Context) (*lobbyv1.Table, error) {
	err := ctx.Err()
	if err == nil && !s.ownWorker {
		err = checkConnected(ctx, s.session)
	}
	if err != nil {
		return nil, err
	}
	// A call that is cut short may make a table all the same, which nobody would know of.
	lasting, cancel := outlast(ctx)
	defer cancel()
	created, err := s.session.Tables.CreateTable(lasting, s.table)
	if err != nil {
		return nil, err
	}
	table := created.GetTable()
	if table.GetMatchId() != "" {
		return table, nil
	}
	answered, err := s.awaitTable(ctx, table, func(t *lobbyv1.Table) bool { return t.GetMatchId() != "" || declined(t) != nil })
	if answered.GetMatchId() != "" {
		return answered, nil
	}
	if _, refused := s.session.Tables.LeaveTable(lasting, &lobbyv1.LeaveTableRequest{TableId: table.GetId()}); refused != nil {
		if found, _ := s.session.Tables.GetTable(lasting, &lobbyv1.GetTableRequest{TableId: table.GetId()}); found.GetTable().GetMatchId() != "" {
			return found.GetTable(), nil
		}
	}
	return nil, cmp.Or(declined(answered), err)
}

// outlast returns a context that ends a while after its parent.
func outlast(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	stop := context.AfterFunc(parent, func() { time.AfterFunc(tidyTimeout, cancel) })
	return ctx, func() {
		stop()
		cancel()
	}
}

// declined returns why a bot turned the table down, if one did.
func declined(table *lobbyv1.Table) error {
	for _, seat := range table.GetSeats() {
		switch {
		case seat.GetState() != lobbyv1.SeatState_SEAT_STATE_DECLINED:
		case seat.GetDeclineReason() == lobbyv1.DeclineReason_DECLINE_REASON_BUSY:
			return errBusy
		default:
			why := remote.EnumWords(seat.GetDeclineReason(), "DECLINE_REASON_")
			return fmt.Errorf("%s declined: %s", remote.Name(seat.GetAccount()), why)
		}
	}
	return nil
}

func (s *series) awaitTable(ctx context.Context, table *lobbyv1.Table, enough func(*lobbyv1.Table) bool) (*lobbyv1.Table, error) {
	for update, err := range client.Follow(ctx, s.session.Client, s.session.Tables.WatchTable, &lobbyv1.WatchTableRequest{TableId: table.GetId()}) {
		if err != nil || enough(update.GetTable()) {
			return update.GetTable(), err
		}
	}
	return nil, errors.New("the table has closed")
}

func (s *series) awaitEnd(ctx context.Context, table *lobbyv1.Table) (*scoringv1.MatchRating, error) {
	_, err := s.awaitTable(ctx, table, func(t *lobbyv1.Table) bool { return t.GetState() == lobbyv1.TableState_TABLE_STATE_FINISHED })
	if err != nil {
		return nil, err
	}
	for { // Each call waits some seconds for scoring.
		rated, err := s.session.Scoring.GetMatchRating(ctx, &scoringv1.GetMatchRatingRequest{MatchId: table.GetMatchId(), Wait: true})
		if status.Code(err) != codes.NotFound {
			return rated.GetMatch(), err
		}
	}
}

func (s *series) note(ctx context.Context, match *scoringv1.MatchRating, games int) {
	s.running = slices.DeleteFunc(s.running, func(id string) bool { return id == match.GetMatchId() })
	s.ended = append(s.ended, match)
	botID, place := s.session.Account.GetId(), noPlaces
	if own := seatOf(match, botID); own.GetPlace() > 0 {
		place = placeText(own.GetPlace(), len(match.GetSeats()), own.GetPrestige())
	}
	fmt.Fprintf(s.progress, "Game %d of %d: %s; %s; %s; %s\n",
		len(s.ended), games, place, against(match, botID), ratingOf(match, botID), link(s.site, "replay", match.GetMatchId()))
	lasting, cancel := outlast(ctx)
	defer cancel()
	if err := s.records.save(lasting, s.session.Client, match.GetMatchId()); err != nil {
		fmt.Fprintln(s.progress, remote.Sentence(err))
	}
}

// checkConnected refuses a bot that nobody would move for, and which would only lose on time.
func checkConnected(ctx context.Context, session *remote.Session) error {
	request := &lobbyv1.WatchBotConnectionsRequest{BotIds: []string{session.Account.GetId()}}
	for connections, err := range client.Follow(ctx, session.Client, session.Tables.WatchBotConnections, request) {
		if err == nil && len(connections.GetDisconnectedIds()) > 0 {
			err = fmt.Errorf("%s %w", remote.Name(session.Account), errNoWorker)
		}
		return err
	}
	return nil
}
