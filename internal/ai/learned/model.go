package learned

import (
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/network"
)

// perPrestige is added to a strength, so that prestige counts even where the features cannot tell.
const perPrestige = 0.25

// Model gives a seat its strength: one network's score for the whole board, plus another's for each level.
type Model struct {
	board, level *network.Network
}

// NewModel returns an untrained model.
func NewModel(rng *rand.Rand) *Model {
	return &Model{board: network.New(boardFeatures, rng), level: network.New(levelFeatures, rng)}
}

// Read reads what Encode wrote.
func Read(r io.Reader) (*Model, error) {
	split, size := network.EncodedSize(boardFeatures), network.EncodedSize(boardFeatures)+network.EncodedSize(levelFeatures)
	data, err := io.ReadAll(io.LimitReader(r, int64(size+1)))
	if err != nil {
		return nil, err
	}
	if len(data) != size {
		return nil, fmt.Errorf("these are not weights of hard for this version, which have %d bytes", size)
	}
	return &Model{board: network.Decode(data[:split]), level: network.Decode(data[split:])}, nil
}

// Encode returns the weights as they are stored.
func (m *Model) Encode() []byte { return append(m.board.Encode(), m.level.Encode()...) }

// Clone returns an independent copy.
func (m *Model) Clone() *Model { return &Model{board: m.board.Clone(), level: m.level.Clone()} }

// Approach moves every weight a share of the way to another model's, which keeps a running average.
func (m *Model) Approach(other *Model, share float32) {
	m.board.Approach(other.board, share)
	m.level.Approach(other.level, share)
}

// activity is the hidden units' values for one seat.
type activity struct {
	board  network.Row
	levels [levels]network.Row
}

func (m *Model) strength(d *description, a *activity) float32 {
	strength := float32(perPrestige*d.prestige) + m.board.Score(d.board.All(), &a.board)
	for i := range d.levels {
		strength += m.level.Score(d.levels[i][:], &a.levels[i])
	}
	return strength
}

// learn moves the strength that has just been computed.
func (m *Model) learn(d *description, a *activity, step float32) {
	m.board.Learn(d.board.All(), &a.board, step)
	for i := range d.levels {
		m.level.Learn(d.levels[i][:], &a.levels[i], step)
	}
}
