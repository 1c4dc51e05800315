package client

import (
	"context"
	"errors"
	"fmt"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/internal/botversion"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

const (
	// MaxTries is how often a bot is asked about one position before its illegal answers stop it.
	MaxTries = 5

	cachedEditions = 64
)

// ErrResign is what Choose returns to give up the turn's seat. The bot's other seats and matches go on.
var ErrResign = errors.New("the bot resigns")

// Bot is a player that RunBot drives. Only Choose is required. Its functions are called from several
// goroutines at once, but for one match at a time. An operator's house bot may hold several seats of a match:
// each view says which of them it is for.
type Bot struct {
	// Choose returns one of the view's legal moves, or several moves of the turn in order. Any error but
	// ErrResign stops the bot.
	Choose func(ctx context.Context, turn Turn) ([]string, error)
	// Finished gets each match's last view, once however many seats the bot has in it. An error stops the bot.
	Finished func(ctx context.Context, view *rulesv1.View) error
	// Consider answers a challenge. Without it, anyone can seat the bot. Either way it takes no more than its capacity.
	Consider func(table *lobbyv1.Table) (accept bool, why lobbyv1.DeclineReason)
	// Connected is called whenever the server has begun to count on this worker, also after an outage.
	Connected func()
	// Capacity is how many matches this worker offers to play at once: 16 when 0.
	Capacity int
	// Version is a label, such as "v2.1", under which the bot's profile counts the games that this worker plays.
	// It has up to 32 of A-Z, a-z, 0-9, ".", "_", "+" and "-".
	Version string
}

// RunBot plays every match of the client's account until the context ends or the bot fails. It outlasts
// restarts of the server. Several workers with one token share the matches.
func (c *Client) RunBot(ctx context.Context, bot Bot) error {
	if bot.Choose == nil {
		return errors.New("the bot has no Choose function")
	}
	if !botversion.Valid(bot.Version) {
		return fmt.Errorf("the bot's Version is %.40q, but %s", bot.Version, botversion.Rule)
	}
	editions, err := lru.New[string, Turn](cachedEditions)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	w := &worker{client: c, bot: bot, editions: editions, group: group, waiting: map[string]*rulesv1.View{}}
	takeTurns := sync.OnceFunc(func() { group.Go(func() error { return w.takeTurns(ctx) }) })
	if bot.Consider == nil {
		takeTurns()
	} else {
		// A bot that is connected but does not listen to challenges yet would be seated unasked.
		group.Go(func() error { return w.answerChallenges(ctx, takeTurns) })
	}
	return group.Wait()
}

type worker struct {
	client *Client
	bot    Bot
	// editions has, by hash, a turn with only its edition filled in.
	editions *lru.Cache[string, Turn]
	group    *errgroup.Group

	mutex sync.Mutex
	// waiting has a key for each match that a goroutine serves, with the newest view that it has not taken yet.
	waiting map[string]*rulesv1.View
}

func (w *worker) takeTurns(ctx context.Context) error {
	request := &rulesv1.WatchTurnsRequest{Capacity: int32(w.bot.Capacity)}
	for turn, err := range Follow(ctx, w.client, w.watchTurns, request) {
		if err != nil {
			return err
		}
		request.AfterResult = wrapperspb.Int64(turn.GetLastResult())
		if view := turn.GetView(); w.post(view) {
			w.group.Go(func() error { return w.serve(ctx, view.GetMatchId()) })
		}
	}
	return errors.New("the server ended the stream of turns")
}

func (w *worker) watchTurns(
	ctx context.Context, request *rulesv1.WatchTurnsRequest, options ...grpc.CallOption,
) (grpc.ServerStreamingClient[rulesv1.WatchTurnsResponse], error) {
	stream, err := w.client.Matches.WatchTurns(ctx, request, options...)
	if err == nil && w.bot.Connected != nil {
		// A refused stream has no header, and gives its error at the first Recv.
		if header, _ := stream.Header(); header != nil {
			w.bot.Connected()
		}
	}
	return stream, err
}

// post leaves a view for its match's goroutine, and reports whether that has to be started.
func (w *worker) post(view *rulesv1.View) (idle bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	older, served := w.waiting[view.GetMatchId()]
	if view.GetVersion() >= older.GetVersion() {
		w.waiting[view.GetMatchId()] = view
	}
	return !served
}

// take returns a match's waiting view, or nil when its goroutine must end.
func (w *worker) take(matchID string) *rulesv1.View {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	view := w.waiting[matchID]
	if view == nil {
		delete(w.waiting, matchID)
	} else {
		w.waiting[matchID] = nil
	}
	return view
}

func (w *worker) serve(ctx context.Context, matchID string) error {
	answered := int32(-1)
	for view := w.take(matchID); view != nil; view = w.take(matchID) {
		var err error
		switch {
		case view.GetVersion() <= answered:
			// A resumed stream repeats the turns that were open.
			continue
		case view.GetResult() == nil:
			err = w.decide(ctx, view)
		case w.bot.Finished != nil:
			err = w.bot.Finished(ctx, view)
		}
		if err != nil {
			return fmt.Errorf("match %s: %w", matchID, err)
		}
		answered = view.GetVersion()
	}
	return nil
}

// decide asks the bot until its answer is stored, or the position is no longer its to decide.
func (w *worker) decide(ctx context.Context, view *rulesv1.View) error {
	turn, err := w.turnOf(ctx, view.GetInfo().GetEditionHash())
	if err != nil {
		return err
	}
	turn.View = view
	for range MaxTries {
		moves, err := w.bot.Choose(ctx, turn)
		if errors.Is(err, ErrResign) {
			_, err = insist(ctx, w.client, w.client.Matches.Resign, &rulesv1.ResignRequest{MatchId: view.GetMatchId(), Seat: view.GetYourSeat()})
			return unlessOvertaken(err)
		}
		if err != nil {
			return err
		}
		if turn.Refusal, err = w.play(ctx, view, moves); turn.Refusal == nil {
			return err
		}
	}
	return fmt.Errorf("the bot gave %d illegal answers in a row, the last: %w", MaxTries, turn.Refusal)
}

func (w *worker) play(ctx context.Context, view *rulesv1.View, moves []string) (*Refusal, error) {
	request := &rulesv1.PlayRequest{MatchId: view.GetMatchId(), Seq: view.GetSeq(), Seat: view.GetYourSeat(), Moves: moves, BotVersion: w.bot.Version}
	_, err := insist(ctx, w.client, w.client.Matches.Play, request)
	if status.Code(err) == codes.InvalidArgument {
		return &Refusal{Moves: moves, Reason: Reason(err), Message: status.Convert(err).Message()}, nil
	}
	return nil, unlessOvertaken(err)
}

// unlessOvertaken drops the error of a turn in which another worker, the clock or a resignation came first.
// A lost account also ends the stream of turns.
func unlessOvertaken(err error) error {
	switch status.Code(err) {
	case codes.Aborted, codes.FailedPrecondition, codes.PermissionDenied, codes.NotFound:
		return nil
	default:
		return err
	}
}

func (w *worker) turnOf(ctx context.Context, editionHash string) (Turn, error) {
	if turn, ok := w.editions.Get(editionHash); ok {
		return turn, nil
	}
	reply, err := insist(ctx, w.client, w.client.Editions.GetEdition, &rulesv1.GetEditionRequest{Hash: editionHash})
	if err != nil {
		return Turn{}, err
	}
	turn := turnIn(reply.GetEdition())
	w.editions.Add(editionHash, turn)
	return turn, nil
}
