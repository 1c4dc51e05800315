package env

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// maxGames is about 50 MB of states.
const maxGames = 100_000

// session holds the games of one run. A request that fails changes none of them.
type session struct {
	edition *otys.Edition
	numbering
	observer *observer
	games    map[int]*game
	lastID   int
	batch    *batch
	bots     map[string]bot.Bot

	// binary says that replies are frames, and data is then what follows the JSON of the current one.
	binary bool
	data   []byte
	// legal is room for one list of legal moves.
	legal []otys.Move
}

func newSession(e *otys.Edition) *session {
	s := &session{bots: map[string]bot.Bot{}}
	s.use(e)
	return s
}

// use drops all games. Ids go on counting, so that an old one never names a new game.
func (s *session) use(e *otys.Edition) {
	s.edition, s.numbering, s.observer = e, newNumbering(e), newObserver(e)
	s.games, s.batch = map[int]*game{}, nil
}

var ops = map[string]func(*session, *request) ([]byte, error){
	"info": (*session).info, "components": (*session).components, "edition": (*session).setEdition,
	"deal": (*session).deal, "sample": (*session).sample, "copy": (*session).copy, "step": (*session).step,
	"observe": (*session).observe, "drop": (*session).drop, "suggest": (*session).suggest, "load": (*session).load, "save": (*session).save,
	"batch": (*session).startBatch, "advance": (*session).advance, "advise": (*session).advise, "extract": (*session).extract,
}

// answer gives the JSON of the reply to a request, and leaves its data in s.data.
func (s *session) answer(text, data []byte) []byte {
	s.data = s.data[:0]
	reply, err := s.handle(text, data)
	if err != nil {
		s.data = s.data[:0]
		return errorReply(err)
	}
	return reply
}

func (s *session) handle(text, data []byte) ([]byte, error) {
	r, err := parseRequest(text)
	if err != nil {
		return nil, err
	}
	op, err := choose("op", r.Op, ops)
	if err != nil {
		return nil, err
	}
	r.data = data
	return op(s, r)
}

func (s *session) info(*request) ([]byte, error) {
	texts := make([]string, len(s.moves))
	for i, m := range s.moves {
		texts[i] = s.edition.FormatMove(m)
	}
	return json.Marshal(map[string]any{
		"edition": s.edition.Name, "hash": s.edition.Hash(), "moves": texts,
		"observation_length": observationLength, "layout": layout(),
	})
}

func (s *session) components(*request) ([]byte, error) { return s.edition.CanonicalJSON(), nil }

func (s *session) setEdition(r *request) ([]byte, error) {
	edition, err := r.edition()
	if err != nil {
		return nil, err
	}
	s.use(edition)
	return s.info(r)
}

// edition is the one that a request holds, or that of its record.
func (r *request) edition() (*otys.Edition, error) {
	if r.Edition == nil && r.Record == nil && r.File == "" {
		return nil, badRequest("this op needs the field edition, record or file")
	}
	if r.Edition == nil {
		record, err := r.record()
		return record.Edition.Edition, err
	}
	var message rulesv1.Edition
	if err := readMessage("edition", r.Edition, message.ProtoReflect()); err != nil {
		return nil, err
	}
	edition, err := wire.ParseEdition(&message)
	if err != nil {
		return nil, failf("BAD_EDITION", "%.2000s", err)
	}
	return edition, nil
}

func (s *session) deal(r *request) ([]byte, error) {
	options, err := r.options()
	if err != nil {
		return nil, err
	}
	if r.Seeds == nil {
		return nil, badRequest("deal needs seeds, one for each game")
	}
	games := make([]game, len(r.Seeds))
	for i, seed := range r.Seeds {
		if games[i], err = newGame(s.edition, options, seed); err != nil {
			return nil, err
		}
	}
	return s.add(games, r)
}

func (s *session) sample(r *request) ([]byte, error) {
	view, err := s.viewOf(r)
	if err != nil {
		return nil, err
	}
	if r.Seeds == nil {
		return nil, badRequest("sample needs seeds, one for each game")
	}
	games := make([]game, len(r.Seeds))
	for i, seed := range r.Seeds {
		games[i].state = view.Sample(seed)
	}
	return s.add(games, r)
}

// viewOf is the view to sample from: one from the server, or one of a game in this session.
func (s *session) viewOf(r *request) (otys.View, error) {
	if r.View == nil && len(r.Games) == 1 {
		games, err := s.find(r)
		if err != nil {
			return otys.View{}, err
		}
		return games[0].state.View(r.viewer(&games[0].state)), nil
	}
	if r.View == nil || r.Games != nil {
		return otys.View{}, badRequest("sample needs either a view or one game")
	}
	var message rulesv1.View
	if err := readMessage("view", r.View, message.ProtoReflect()); err != nil {
		return otys.View{}, err
	}
	if hash := message.GetInfo().GetEditionHash(); hash != "" && hash != s.edition.Hash() {
		return otys.View{}, failf("OTHER_EDITION", "the view is not of the edition %s; send its edition first", s.edition.Name)
	}
	view, err := wire.View(s.edition, message.GetPosition())
	if err != nil {
		return otys.View{}, failf("BAD_VIEW", "%v", err)
	}
	return view, nil
}

func (s *session) copy(r *request) ([]byte, error) {
	games, err := s.find(r)
	if err != nil {
		return nil, err
	}
	return s.add(games, r)
}

func (s *session) step(r *request) ([]byte, error) {
	games, err := s.find(r)
	if err != nil {
		return nil, err
	}
	if len(r.Moves) != len(r.Games) {
		return nil, badRequest("step needs one move for each game, but has %d for %d", len(r.Moves), len(r.Games))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(r.Games)))) != len(r.Games) {
		return nil, badRequest("step takes each game once")
	}
	for i := range games {
		m, err := s.parseMove(r.Moves[i])
		if err == nil {
			err = games[i].state.Check(m)
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", r.Games[i], err)
		}
		games[i].apply(m)
	}
	for i, id := range r.Games {
		*s.games[id] = games[i]
	}
	return s.describe(r.Games, r)
}

// parseMove reads a move's number or its text.
func (s *session) parseMove(raw json.RawMessage) (otys.Move, error) {
	if number, err := strconv.Atoi(string(raw)); err == nil && number >= 0 && number < len(s.moves) {
		return s.moves[number], nil
	}
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return 0, badRequest("%.40s is no move; a move is its text, or its number from 0 to %d", raw, len(s.moves)-1)
	}
	return s.edition.ParseMove(text)
}

func (s *session) observe(r *request) ([]byte, error) {
	if _, err := s.find(r); err != nil {
		return nil, err
	}
	return s.describe(r.Games, r)
}

func (s *session) drop(r *request) ([]byte, error) {
	if _, err := s.find(r); err != nil {
		return nil, err
	}
	for _, id := range r.Games {
		delete(s.games, id)
	}
	return fmt.Appendf(nil, `{"held":%d}`, len(s.games)), nil
}

// find copies the games that a request names.
func (s *session) find(r *request) ([]game, error) {
	if r.Games == nil {
		return nil, badRequest("%s needs games", r.Op)
	}
	games := make([]game, len(r.Games))
	for i, id := range r.Games {
		held, ok := s.games[id]
		if !ok {
			return nil, failf("UNKNOWN_GAME", "there is no game %d", id)
		}
		games[i] = *held
	}
	return games, nil
}

func (s *session) add(games []game, r *request) ([]byte, error) {
	if len(s.games)+len(games) > maxGames {
		return nil, failf("TOO_MANY_GAMES", "at most %d games are held at once; drop some", maxGames)
	}
	ids := make([]int, len(games))
	for i := range games {
		s.lastID++
		ids[i], s.games[s.lastID] = s.lastID, new(games[i].fork())
	}
	return s.describe(ids, r)
}
