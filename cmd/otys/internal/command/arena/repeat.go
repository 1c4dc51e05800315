package arena

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"
)

// repeatCommand is this command line with its seed, and with only the flags that decide how the games go.
func repeatCommand(cmd *cobra.Command, args []string, inLeague bool) string {
	words := strings.Fields(cmd.CommandPath())
	for _, arg := range args {
		words = append(words, shellWord(arg))
	}
	for _, name := range []string{"league", "run", "players", "games", "edition", "sponsors", "variant", "timeout", "startup", "seed"} {
		flag := cmd.Flags().Lookup(name)
		// In a league, the number of games decides whose a game is.
		if name == "games" && !inLeague || name != "seed" && !flag.Changed {
			continue
		}
		switch value := flag.Value.String(); {
		case flag.Value.Type() != "bool":
			words = append(words, "--"+name, shellWord(value))
		case value == "true":
			words = append(words, "--"+name)
		}
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w./:,+-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
