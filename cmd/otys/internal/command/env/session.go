package env

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// maxGames is about 50 MB of states.
const maxGames = 100_000

// session holds the games of one run. A request that fails changes none of them.
type session struct {
	edition *otys.Edition
	moves   []otys.Move // by number
	games   map[int]*otys.State
	lastID  int
}

func newSession(e *otys.Edition) *session {
	return &session{edition: e, moves: e.Moves(), games: map[int]*otys.State{}}
}

var ops = map[string]func(*session, *request) ([]byte, error){
	"info": (*session).info, "edition": (*session).setEdition, "deal": (*session).deal, "sample": (*session).sample,
	"copy": (*session).copy, "step": (*session).step, "observe": (*session).observe, "drop": (*session).drop,
}

var sides = map[string]otys.Side{"standard": otys.StandardSide, "advanced": otys.AdvancedSide, "random": otys.RandomSide}

// fromAPI reads the server's JSON, which may have fields of a later release.
var fromAPI = protojson.UnmarshalOptions{DiscardUnknown: true}

func (s *session) handle(r *request) ([]byte, error) {
	op, err := choose("op", r.Op, ops)
	if err != nil {
		return nil, err
	}
	return op(s, r)
}

func (s *session) info(*request) ([]byte, error) {
	texts := make([]string, len(s.moves))
	for i, m := range s.moves {
		texts[i] = s.edition.FormatMove(m)
	}
	blocks, length := layout()
	return json.Marshal(map[string]any{
		"edition": s.edition.Name, "hash": s.edition.Hash(), "moves": texts,
		"observation_length": length, "layout": blocks,
	})
}

func (s *session) setEdition(r *request) ([]byte, error) {
	if r.Edition == nil {
		return nil, badRequest("this op needs the field edition")
	}
	var message rulesv1.Edition
	if err := fromAPI.Unmarshal(r.Edition, &message); err != nil {
		return nil, badRequest("edition is not an edition as the API gives it: %.200s", err)
	}
	edition, err := wire.ParseEdition(&message)
	if err != nil {
		return nil, failf("BAD_EDITION", "%.2000s", err)
	}
	// Ids go on counting, so that an old one never names a new game.
	s.edition, s.moves, s.games = edition, edition.Moves(), map[int]*otys.State{}
	return s.info(r)
}

func (s *session) deal(r *request) ([]byte, error) {
	side, err := choose("sponsors", r.Sponsors, sides)
	if err != nil {
		return nil, err
	}
	if r.Seeds == nil {
		return nil, badRequest("deal needs seeds, one for each game")
	}
	options := otys.Options{Players: r.Players, Sides: otys.AllSides(side), DesignerVariant: r.DesignerVariant}
	states := make([]otys.State, len(r.Seeds))
	for i, seed := range r.Seeds {
		if states[i], err = otys.NewRandomGame(s.edition, options, rand.New(rand.NewPCG(seed, 0))); err != nil {
			return nil, badRequest("%v", err)
		}
	}
	return s.add(states, r)
}

func (s *session) sample(r *request) ([]byte, error) {
	view, err := s.viewOf(r)
	if err != nil {
		return nil, err
	}
	if r.Seeds == nil {
		return nil, badRequest("sample needs seeds, one for each game")
	}
	states := make([]otys.State, len(r.Seeds))
	for i, seed := range r.Seeds {
		states[i] = view.Sample(seed)
	}
	return s.add(states, r)
}

// viewOf is the view to sample from: one from the server, or one of a game in this session.
func (s *session) viewOf(r *request) (otys.View, error) {
	if r.View == nil && len(r.Games) == 1 {
		states, err := s.find(r)
		if err != nil {
			return otys.View{}, err
		}
		return states[0].View(r.observer(&states[0])), nil
	}
	if r.View == nil || r.Games != nil {
		return otys.View{}, badRequest("sample needs either a view or one game")
	}
	var message rulesv1.View
	if err := fromAPI.Unmarshal(r.View, &message); err != nil {
		return otys.View{}, badRequest("view is not a view as the API gives it: %.200s", err)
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
	states, err := s.find(r)
	if err != nil {
		return nil, err
	}
	return s.add(states, r)
}

func (s *session) step(r *request) ([]byte, error) {
	states, err := s.find(r)
	if err != nil {
		return nil, err
	}
	if len(r.Moves) != len(r.Games) {
		return nil, badRequest("step needs one move for each game, but has %d for %d", len(r.Moves), len(r.Games))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(r.Games)))) != len(r.Games) {
		return nil, badRequest("step takes each game once")
	}
	for i := range states {
		m, err := s.parseMove(r.Moves[i])
		if err == nil {
			err = states[i].Play(m, nil)
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", r.Games[i], err)
		}
	}
	for i, id := range r.Games {
		*s.games[id] = states[i]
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
func (s *session) find(r *request) ([]otys.State, error) {
	if r.Games == nil {
		return nil, badRequest("%s needs games", r.Op)
	}
	states := make([]otys.State, len(r.Games))
	for i, id := range r.Games {
		state, ok := s.games[id]
		if !ok {
			return nil, failf("UNKNOWN_GAME", "there is no game %d", id)
		}
		states[i] = *state
	}
	return states, nil
}

func (s *session) add(states []otys.State, r *request) ([]byte, error) {
	if len(s.games)+len(states) > maxGames {
		return nil, failf("TOO_MANY_GAMES", "at most %d games are held at once; drop some", maxGames)
	}
	ids := make([]int, len(states))
	for i, state := range states {
		s.lastID++
		ids[i], s.games[s.lastID] = s.lastID, &state
	}
	return s.describe(ids, r)
}
