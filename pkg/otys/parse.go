package otys

import (
	"slices"
	"strings"
	"unicode"
)

// maxMoveLength is the most bytes that the text of a move may have, spaces included.
const maxMoveLength = 256

// ParseMove reads a move, or returns a [*MoveError]. Letter case and extra spaces do not matter,
// "fulfill" is "fulfil", and the kinds for equal quantities may come in any order.
func (e *Edition) ParseMove(text string) (Move, error) {
	if m, ok := e.byText[text]; ok {
		return m, nil
	}
	if len(text) > maxMoveLength {
		return 0, refuseMoveTooLong.with("limit", maxMoveLength)
	}
	words := strings.Fields(strings.Map(plainLetter, text))
	if len(words) == 0 {
		return 0, refuseEmptyMove.with()
	}
	if words[0] == "fulfill" {
		words[0] = Fulfil.String()
	}
	verb, ok := indexOf[Verb](verbNames, words[0])
	switch {
	case !ok:
		return 0, refuseUnknownMove.with("word", quoted(words[0]), "hint", Suggest(words[0], verbNames[1:]))
	case verb == Keep:
		return e.parseKeep(words[1:])
	case verb == Fulfil:
		return e.parseFulfil(words[1:])
	}
	if err := checkWords(verb.String(), grammar[verb], words[1:]); err != nil {
		return 0, err
	}
	return e.byText[strings.Join(words, " ")], nil
}

// plainLetter undoes what keyboards and word processors do to a move: capitals, full-width letters,
// long dashes and invisible marks.
func plainLetter(r rune) rune {
	switch {
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case '！' <= r && r <= '～':
		r += '!' - '！'
	}
	return unicode.ToLower(r)
}

// checkWords compares the words that follow the start of a move with those that belong there.
func checkWords(start string, want []word, got []string) error {
	if len(got) != len(want) {
		example := start
		for _, w := range want {
			example += " " + strings.ToUpper(w.name)
		}
		return refuseMalformedMove.with("example", `"`+example+`"`)
	}
	for i, w := range want {
		if !slices.Contains(w.choices, got[i]) {
			return refuseUnknownWord.with("word", quoted(got[i]), "expected", w.name, "hint", Suggest(got[i], w.choices))
		}
	}
	return nil
}

func (e *Edition) parseKeep(words []string) (Move, error) {
	if len(words) != 1 {
		return 0, refuseMalformedMove.with("example", `"keep CONTRACT"`)
	}
	card, err := e.parseCard(words[0])
	return moveOf(Keep) + Move(card), err
}

func (e *Edition) parseFulfil(words []string) (Move, error) {
	if len(words) == 0 {
		return 0, refuseMalformedMove.with("example", `"fulfil CONTRACT LEVEL"`)
	}
	card, err := e.parseCard(words[0])
	if err != nil {
		return 0, err
	}
	contract := e.Contracts[card]
	want := append([]word{levelWord}, slices.Repeat([]word{kindWord}, len(contract.Free))...)
	if err := checkWords("fulfil "+contract.ID, want, words[1:]); err != nil {
		return 0, err
	}
	level := Level(slices.Index(numbers, words[1]) + 1)
	if contract.Free == nil {
		return fulfilMove(card, level, 0), nil
	}
	var payment Stock
	for i, quantity := range contract.Free {
		kind, _ := ParseKind(words[2+i])
		if payment.Count(kind) > 0 {
			return 0, refuseKindRepeated.with("contract", contract.ID)
		}
		payment += One(kind) * Stock(quantity)
	}
	return fulfilMove(card, level, slices.Index(e.payments[card], payment)), nil
}

func (e *Edition) parseCard(id string) (Card, error) {
	card, ok := e.Card(id)
	if !ok {
		return 0, refuseUnknownContract.with("word", quoted(id), "hint", Suggest(id, e.contractIDs()))
	}
	return card, nil
}
