package learned

import (
	_ "embed" // for the weights
	"sync"

	"github.com/otys-online/otys/internal/ai/network"
)

// docs/house-bots.md has the commands that make this file.
//
//go:embed weights.bin
var weights []byte

// Trained returns the network that comes with the program. It must not be changed.
var Trained = sync.OnceValue(func() *network.Network {
	n, err := Decode(weights)
	if err != nil {
		panic("learned: " + err.Error())
	}
	return n
})
