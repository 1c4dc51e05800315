package foresight

import (
	"fmt"
	"io"

	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/pkg/otys"
)

// perPrestige is added to a strength, so that prestige counts even where the features cannot tell.
const perPrestige = 0.25

// Model has a network that gives a seat its strength, and one that says how likely an opening is to be the best.
type Model struct {
	value    *network.Pooled
	openings *network.Network
}

// Read reads what Encode wrote.
func Read(r io.Reader) (*Model, error) {
	split := network.PooledSize(valueFeatures)
	size := split + network.EncodedSize(openingFeatures)
	data, err := io.ReadAll(io.LimitReader(r, int64(size+1)))
	if err != nil {
		return nil, err
	}
	if len(data) != size {
		return nil, fmt.Errorf("these are not weights of master for this version, which have %d bytes", size)
	}
	return &Model{value: network.DecodePooled(data[:split]), openings: network.Decode(data[split:])}, nil
}

// Encode returns the weights as they are stored.
func (m *Model) Encode() []byte { return append(m.value.Encode(), m.openings.Encode()...) }

func (m *Model) strength(d *subject, s *otys.State) float32 {
	return float32(perPrestige*float32(s.Board(d.seat).Prestige)) + m.value.Score(&d.input)
}
