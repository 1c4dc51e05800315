package search

import (
	"sync"

	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/learned"
)

// A tree holds some megabytes, so only those who are thinking have one.
var (
	spareTrees       = sync.Pool{New: func() any { return NewTree(learned.Trained()) }}
	spareMasterTrees = sync.Pool{New: func() any { return NewMasterTree(foresight.Trained()) }}
)

// Borrow returns the hard bot's tree with its trained model, for use until Return.
func Borrow() *Tree { return borrow(&spareTrees) }

// BorrowMaster is Borrow for the master bot.
func BorrowMaster() *Tree { return borrow(&spareMasterTrees) }

func borrow(lender *sync.Pool) *Tree {
	t := lender.Get().(*Tree)
	t.lender = lender
	return t
}

// Return gives back a borrowed tree.
func (t *Tree) Return() { t.lender.Put(t) }
