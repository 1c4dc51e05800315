package names

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxSkeleton keeps a skeleton small enough for an index. Only ligatures of whole phrases come near it.
const maxSkeleton = 128

//go:embed confusables.gen.txt
var confusables string

// prototypes maps a character to the text that it looks like.
var prototypes = sync.OnceValue(func() map[rune]string {
	table := map[rune]string{}
	for line := range strings.Lines(confusables) {
		prototype, characters, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		for _, r := range characters {
			table[r] = prototype
		}
	}
	return table
})

// Skeletons returns up to three texts. Two names look alike if they have one in common.
//
// UTS 39 has one skeleton, which depends on letter case, while names do not. One skeleton for all cases would merge
// "i" and "l" through "I", and so "Ilse" and "Lise". The name is therefore taken in lower case, as written, and with
// its non-ASCII letters as capitals: Cyrillic "т" passes for "t" only because "Т" looks like "T".
func Skeletons(name string) []string {
	if Key(name) == "" {
		return nil
	}
	name = WithoutJoiners(name)
	capitals := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return unicode.ToUpper(r)
		}
		return r
	}, norm.NFKD.String(name))
	skeletons := []string{name, skeleton(name), skeleton(capitals)}
	for i, text := range skeletons {
		// Some prototypes are capitals: that of the digit 0 is "O".
		skeletons[i] = truncate(squeeze(skeleton(fold(skeleton(fold(text))))), maxSkeleton)
	}
	slices.Sort(skeletons)
	return slices.Compact(skeletons)
}

// skeleton is that of UTS 39, section 4.
func skeleton(text string) string {
	var mapped strings.Builder
	for _, r := range norm.NFD.String(text) {
		if prototype, ok := prototypes()[r]; ok {
			mapped.WriteString(prototype)
		} else {
			mapped.WriteRune(r)
		}
	}
	return norm.NFD.String(mapped.String())
}
