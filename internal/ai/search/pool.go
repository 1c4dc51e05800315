package search

import (
	"sync"

	"github.com/otys-online/otys/internal/ai/learned"
)

// A tree holds some megabytes, so only those who are thinking have one.
var spareTrees = sync.Pool{New: func() any { return NewTree(learned.Trained()) }}

// Borrow returns a tree with the trained model, for use until Return.
func Borrow() *Tree { return spareTrees.Get().(*Tree) }

// Return gives back a borrowed tree.
func (t *Tree) Return() { spareTrees.Put(t) }
