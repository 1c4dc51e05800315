package names

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainLetters covers the Latin letters whose accent Unicode does not treat as a separate mark.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ŧ", "t", "æ", "ae", "œ", "oe", "þ", "th")

// words splits text for searching, in lower case and without accents. A word also starts within "DeepDiver" and
// "diver7", and each emoji or ideograph is one.
func words(text string) []string {
	var spaced strings.Builder
	var previous rune
	for _, r := range norm.NFKD.String(text) {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
			continue
		case unicode.In(r, unicode.So, unicode.Han) || isPictograph(r):
			spaced.WriteString(" " + string(r) + " ")
		case !unicode.In(r, unicode.L, unicode.N, unicode.Mc):
			spaced.WriteRune(' ')
		case unicode.IsUpper(r) && unicode.IsLower(previous), unicode.IsDigit(r) != unicode.IsDigit(previous):
			spaced.WriteString(" " + string(r))
		default:
			spaced.WriteRune(r)
		}
		previous = r
	}
	all := strings.Fields(plainLetters.Replace(fold(spaced.String())))
	return all[:min(len(all), maxLength)]
}

func term(words []string) string { return truncate(strings.Join(words, ""), maxLength) }

// Terms returns what a name is indexed under for searching: the whole name, and its parts. The parts are each word,
// and the rest of the name from each later word on. No term has spaces, so "obrien" finds "Pat O'Brien".
func Terms(name string) (whole string, parts []string) {
	all := words(name)
	for i := range all {
		parts = append(parts, term(all[i:i+1]), term(all[i:]))
	}
	whole = term(all)
	slices.Sort(parts)
	return whole, slices.DeleteFunc(slices.Compact(parts), func(part string) bool { return part == whole })
}

// Query is what somebody searches for.
type Query struct {
	// Key is that of a name that is exactly the query.
	Key   string
	words []string
}

// ParseQuery reads a search. Text that is too long for a name matches nothing.
func ParseQuery(text string) Query {
	if len(text) > maxBytes {
		return Query{}
	}
	return Query{Key: Key(text), words: words(text)}
}

// maxQueryWords bounds the words of a query that are looked up by themselves. The others must still match.
const maxQueryWords = 3

// Prefixes returns what to look up. A name that matches has a term that starts with one of them.
func (q Query) Prefixes() []string {
	if len(q.words) == 0 {
		return nil
	}
	prefixes := []string{term(q.words)}
	for i := range min(len(q.words), maxQueryWords) {
		prefixes = append(prefixes, term(q.words[i:i+1]))
	}
	return slices.Compact(prefixes)
}

// Rank says how well a name matches a query. Lower is better.
type Rank int

// The ranks, with what each finds for "jan".
const (
	exactName   Rank = iota // Jan
	wholeName               // Ján
	firstWords              // Jan Smit
	laterWords              // Piet Jan
	startOfName             // Janneke
	startOfWord             // Piet Jansen
	anyOrder                // Smit, Jan, for "jan smit"
	NoMatch
)

// Rank compares a name with the query.
func (q Query) Rank(name string) Rank {
	all, phrase := words(name), strings.Join(q.words, "")
	switch {
	case q.Key != "" && Key(name) == q.Key:
		return exactName
	case phrase == "":
		return NoMatch
	case strings.Join(all, "") == phrase:
		return wholeName
	}
	if rank := find(phrase, all); rank != NoMatch {
		return rank
	}
	if slices.ContainsFunc(q.words, func(word string) bool { return find(word, all) == NoMatch }) {
		return NoMatch
	}
	return anyOrder
}

// find ranks the best place where a phrase without spaces starts at one of a name's words.
func find(phrase string, words []string) Rank {
	best := NoMatch
	for start := range words {
		whole, partial := laterWords, startOfWord
		if start == 0 {
			whole, partial = firstWords, startOfName
		}
		rest := phrase
		for _, word := range words[start:] {
			if word == rest {
				best = min(best, whole)
			} else if strings.HasPrefix(word, rest) {
				best = min(best, partial)
			}
			var more bool
			if rest, more = strings.CutPrefix(rest, word); !more || rest == "" {
				break
			}
		}
	}
	return best
}
