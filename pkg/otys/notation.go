package otys

import (
	"slices"
	"strconv"
	"strings"
)

// notation holds the text of every move of an edition.
type notation struct {
	texts  [int(Fulfil) + MaxContracts][]string // by a move's high byte, then its low byte
	byText map[string]Move
	moves  []Move
}

// word is a place in a move's text: what belongs there, and the number of its first choice.
type word struct {
	name    string
	choices []string
	first   int
}

var (
	numbers        = []string{"1", "2", "3", "4", "5", "6", "7", "8"}
	diverWord      = word{"diver", diverNames, 0}
	kindWord       = word{"kind", kindNames, 0}
	technicianWord = word{"technician", technicianNames, 0}
	positionWord   = word{"position", numbers, 1}
	levelWord      = word{"level", numbers[:Levels], 1}
	seatWord       = word{"seat", numbers[:MaxPlayers], 1}
	spaceWord      = word{"space", numbers[:colonySpaces], 1}
	keyWord        = word{"key", keyNames[1:NeutralKey], 1}
)

// grammar lists the words after each verb. Keep and Fulfil depend on the edition.
var grammar = [Fulfil + 1][]word{
	Propel: {diverWord, positionWord}, PlayKey: {levelWord}, PlayX: {levelWord}, PlayNeutral: {levelWord},
	Take: {kindWord}, Sell: {kindWord}, Buy: {kindWord}, Improve: {technicianWord}, Copy: {seatWord},
	Explore: {spaceWord}, Claim: {spaceWord}, Upgrade: {diverWord}, Recall: {keyWord}, Haul: {kindWord, levelWord},
}

// FormatMove is a move's text, or "" for a number that is no move of this edition.
func (e *Edition) FormatMove(m Move) string {
	high, low := int(m>>8), int(uint8(m))
	if high >= len(e.texts) || low >= len(e.texts[high]) {
		return ""
	}
	return e.texts[high][low]
}

// FormatMoveForOthers is a move's text as the other seats see it: the contract kept is hidden (rule 8).
func (e *Edition) FormatMoveForOthers(m Move) string {
	if m.Verb() == Keep {
		return "keep ?"
	}
	return e.FormatMove(m)
}

// Moves lists every move that can be written in this edition, in increasing order.
func (e *Edition) Moves() []Move { return slices.Clone(e.moves) }

func (e *Edition) compileNotation() {
	e.byText = map[string]Move{}
	for verb := Propel; verb < Fulfil; verb++ {
		if verb != Keep {
			e.defineAll(moveOf(verb), verb.String(), grammar[verb], 1)
		}
	}
	for i, contract := range e.Contracts {
		card := Card(i)
		e.define(moveOf(Keep)+Move(card), "keep "+contract.ID)
		for choice, payment := range e.payments[card] {
			kinds := ""
			if contract.Free != nil {
				kinds = " " + strings.Join(kindsByQuantity(payment), " ")
			}
			for level := 1; level <= Levels; level++ {
				e.define(fulfilMove(card, Level(level), choice), "fulfil "+contract.ID+" "+strconv.Itoa(level)+kinds)
			}
		}
	}
	slices.Sort(e.moves)
}

// defineAll defines a move for each choice of the remaining words. The next word counts in units of weight.
func (n *notation) defineAll(m Move, text string, rest []word, weight int) {
	if len(rest) == 0 {
		n.define(m, text)
		return
	}
	for i, choice := range rest[0].choices {
		n.defineAll(m+Move((rest[0].first+i)*weight), text+" "+choice, rest[1:], weight*firstWordValues)
	}
}

func (n *notation) define(m Move, text string) {
	row, low := &n.texts[m>>8], int(uint8(m))
	*row = append(*row, make([]string, max(low+1-len(*row), 0))...)
	(*row)[low] = text
	n.byText[text] = m
	n.moves = append(n.moves, m)
}

// kindsByQuantity names a payment's kinds: the largest quantity first, and equal ones in the order of rule 1.1.
func kindsByQuantity(payment Stock) (names []string) {
	for quantity := MaxCapacity; quantity > 0; quantity-- {
		for kind := range Kind(Kinds) {
			if payment.Count(kind) == quantity {
				names = append(names, kind.String())
			}
		}
	}
	return names
}
