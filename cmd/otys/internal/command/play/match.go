package play

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/internal/wire"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// longWait is how long a player has been idle when their turn rings the bell.
const longWait = 15 * time.Second

// match is a match on the screen. Every stored position comes from its stream, also after the player's own moves.
type match struct {
	*visit
	id      string
	edition *otys.Edition
	names   []string
	updates chan screen.Update

	// stored is the last position from the server, and received is when it came.
	stored   position
	received time.Time
	// staged is the moves of this turn that have not been sent.
	staged []stagedMove
	// awaited is the version that the player's last request led to. Until it comes, nothing is asked.
	awaited int32
	log     log
	// room is what the last page was drawn in.
	room screen.Room

	// seatAtScreen is whose hand is on show, where people share the terminal.
	seatAtScreen int32
	lastRemark   int32
	rematchAsked bool
}

// position is a view from the server, with the same in the engine's terms.
type position struct {
	*rulesv1.View
	game *otys.View
}

// play shows a match until its end, and then its rematches.
func (v *visit) play(ctx context.Context, matchID string) error {
	rematch, err := v.playOnce(ctx, matchID)
	if err != nil || rematch == nil {
		return err
	}
	return v.sit(ctx, rematch)
}

func (v *visit) playOnce(ctx context.Context, matchID string) (rematch *lobbyv1.Table, _ error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	m := &match{visit: v, id: matchID, updates: make(chan screen.Update), lastRemark: -1}
	go forward(ctx, v.FollowMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: matchID, AfterVersion: wrapperspb.Int32(0)}), m.updates)
	if err := m.open(ctx); err != nil {
		return nil, err
	}
	m.followTalk(ctx)

	for m.stored.GetResult() == nil {
		if err := m.step(ctx); err != nil {
			return nil, err
		}
	}
	return m.conclude(ctx)
}

// open takes the stream's first message, and fetches what is needed to show it.
func (m *match) open(ctx context.Context) error {
	var first screen.Update
	select {
	case first = <-m.updates:
	case <-ctx.Done():
		return ctx.Err()
	}
	if first.Err != nil {
		return first.Err
	}
	update := first.Message.(*rulesv1.WatchMatchResponse)
	info := update.GetView().GetInfo()
	found, err := m.Editions.GetEdition(ctx, &rulesv1.GetEditionRequest{Hash: info.GetEditionHash()})
	if err != nil {
		return err
	}
	if m.edition, err = wire.ParseEdition(found.GetEdition()); err != nil {
		return fmt.Errorf("this release of otys cannot show the match's edition: %w", err)
	}
	if m.names, err = m.seatNames(ctx, info); err != nil {
		return err
	}
	m.parting = []string{m.wayBack(m.id)}
	return m.receive(ctx, update)
}

// seatNames names the players of a match, by seat. Twins are told apart by their seats.
func (v *visit) seatNames(ctx context.Context, info *rulesv1.MatchInfo) ([]string, error) {
	var ids []string
	for _, player := range info.GetPlayers() {
		ids = append(ids, player.GetAccountId())
	}
	found, err := v.Accounts.GetAccounts(ctx, &lobbyv1.GetAccountsRequest{Ids: ids})
	accounts := map[string]*lobbyv1.Account{}
	for _, account := range found.GetAccounts() {
		accounts[account.GetId()] = account
	}
	names, counts := make([]string, len(ids)), map[string]int{}
	for i, player := range info.GetPlayers() {
		names[i] = playerName(accounts[ids[i]], player.GetLabel())
		counts[names[i]]++
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = fmt.Sprint(i+1, ":", name)
		}
	}
	return names, err
}

// step waits for one line or one update, and acts on it.
func (m *match) step(ctx context.Context) error {
	line, update, err := m.screen.Await(ctx, screen.Wait{Draw: m.page, Updates: m.updates, Hold: m.hold})
	if err != nil {
		return err
	}
	switch update := update.(type) {
	case *rulesv1.WatchMatchResponse:
		return m.receive(ctx, update)
	case *lobbyv1.WatchTableResponse:
		m.showTableNews(ctx, update.GetTable())
		return nil
	case *lobbyv1.WatchTalkResponse:
		m.showTalk(ctx, update.GetTalk())
		return nil
	default:
		m.lastTyped = time.Now()
		return m.forgive(ctx, m.runLine(ctx, line))
	}
}

// hold keeps a script's moves, and the end of its input, until it is the script's turn.
func (m *match) hold(line string) bool {
	if m.sending() {
		return true
	}
	word, _ := splitCommand(line)
	return !m.deciding() && !m.screen.Interactive() && (m.command(word) == nil || word == "undo")
}

func (m *match) receive(ctx context.Context, update *rulesv1.WatchMatchResponse) error {
	now, err := m.read(update.GetView())
	if err != nil {
		return err
	}
	if overtaken := now.GetSeq() != m.stored.GetSeq() || len(now.GetLegalMoves()) == 0; overtaken {
		if len(m.staged) > 0 && !m.sending() && now.GetResult() == nil {
			m.screen.Tell(picture.Alarm("The game moved on, so the moves that you had not sent were dropped."))
		}
		m.staged = nil
	}
	waited := len(m.stored.GetLegalMoves()) == 0 && time.Since(m.lastTyped) > longWait
	if waited && len(now.GetLegalMoves()) > 0 {
		m.screen.Ring()
	}
	before := m.stored.View
	m.stored, m.received = now, time.Now()
	var news log
	for _, entry := range update.GetEntries() {
		m.log, news = m.log.withEntry(entry), news.withEntry(entry)
	}
	if !m.screen.Interactive() {
		m.screen.Tell(news.told(m.seatName)...)
	}
	m.tellOffer(before)
	if err := m.passScreen(ctx); err != nil {
		return err
	}
	return m.forgive(ctx, m.skipWhatCannotBeUsed(ctx))
}

func (m *match) read(view *rulesv1.View) (position, error) {
	game, err := wire.View(m.edition, view.GetPosition())
	if err != nil {
		return position{}, fmt.Errorf("this release of otys cannot show the server's position: %w", err)
	}
	if m.betweenSharers(view) {
		game = otys.View{Position: game.Position}
	}
	return position{view, &game}, nil
}

// betweenSharers reports whether several people share the terminal and none of them is to move.
// It is then unknown who is looking, so no hand is shown and nobody can resign.
func (m *match) betweenSharers(view *rulesv1.View) bool {
	held := 0
	for i, seat := range view.GetSeats() {
		if players := view.GetInfo().GetPlayers(); i < len(players) && players[i].GetAccountId() == m.Account.GetId() && !seat.GetLeft() {
			held++
		}
	}
	return held > 1 && view.GetResult() == nil && len(view.GetLegalMoves()) == 0
}

// passScreen hides one person's hand from the next, where people share the terminal.
func (m *match) passScreen(ctx context.Context) error {
	before, seat := m.seatAtScreen, m.stored.GetYourSeat()
	if !m.deciding() {
		return nil
	}
	m.seatAtScreen = seat
	if before == 0 || before == seat || !m.screen.Interactive() {
		return nil
	}
	_, err := m.ask(ctx, "Press Enter > ", "Pass the keyboard to "+m.seatName(int(seat))+".", "")
	return err
}

// shown is the position after the staged moves.
func (m *match) shown() position {
	if len(m.staged) == 0 {
		return m.stored
	}
	return m.staged[len(m.staged)-1].after
}

func (m *match) sending() bool { return m.stored.GetVersion() < m.awaited }

// deciding reports whether the player is asked for a move.
func (m *match) deciding() bool { return !m.sending() && len(m.stored.GetLegalMoves()) > 0 }

func (m *match) seatName(seat int) string {
	if seat < 1 || seat > len(m.names) {
		return "nobody"
	}
	return picture.SeatName(seat, m.names[seat-1])
}

// ownSeats lists the seats that the player's account began the match with.
func (m *match) ownSeats() (seats []int32) {
	for i, player := range m.stored.GetInfo().GetPlayers() {
		if player.GetAccountId() == m.Account.GetId() {
			seats = append(seats, int32(i+1))
		}
	}
	return seats
}
