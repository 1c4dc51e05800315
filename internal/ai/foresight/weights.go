package foresight

import (
	"bytes"
	_ "embed" // for the weights
	"sync"
)

// docs/house-bots.md has the commands that make this file.
//
//go:embed weights.bin
var weights []byte

// Trained returns the model that comes with the program. It must not be changed.
var Trained = sync.OnceValue(func() *Model {
	model, err := Read(bytes.NewReader(weights))
	if err != nil {
		panic("foresight: " + err.Error())
	}
	return model
})
