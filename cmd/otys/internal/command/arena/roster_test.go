package arena

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func listOf(t *testing.T, text string) ([]member, error) {
	path := filepath.Join(t.TempDir(), "class.txt")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	members, err := readList(path)
	for i := range members {
		if members[i].dir != filepath.Dir(path) {
			t.Errorf("%s runs in %s", members[i].name, members[i].dir)
		}
		members[i].dir = ""
	}
	return members, err
}

func TestAListIsReadHoweverItWasSaved(t *testing.T) {
	want := []member{
		{name: "Jansen, Zoë", bot: `exec:python3 "my bot.py" -x 1,2`}, {name: "absent", bot: "exec:"}, {name: "baseline", bot: "medium"},
	}
	tabbed, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"Jansen, Zoë\t\"python3 \"\"my bot.py\"\" -x 1,2\"\r\nabsent\t\r\nbaseline\tmedium\r\n")
	for name, text := range map[string]string{
		"typed":         "# Class 4\n\"Jansen, Zoë\", python3 \"my bot.py\" -x 1,2\n\n  absent,\nbaseline , Medium",
		"CSV":           "\ufeffName,Command\r\n\"Jansen, Zoë\",\"exec:python3 \"\"my bot.py\"\" -x 1,2\"\r\nabsent,\r\nbaseline,medium\r\n,\r\n",
		"Dutch Windows": "Naam;Programma;\r\nJansen, Zo\xeb;\"python3 \"\"my bot.py\"\" -x 1,2\";\r\nabsent;;\r\nbaseline;medium;\r\n",
		"UTF-16":        tabbed,
	} {
		if got, err := listOf(t, text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if got, _ := listOf(t, "easy\n./bot"); !slices.Equal(got, []member{{name: "easy", bot: "easy"}, {name: "./bot", bot: "exec:./bot"}}) {
		t.Errorf("lines without names give %q", got)
	}
}

func TestABadListIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"name,command\n":                    "names nobody",
		"ada,x\n,python3 bot.py":            `",python3 bot.py" has no name`,
		"PK\x03\x04\x14\x00\x06\x00\x08":    "save it as text or CSV",
		strings.Repeat("x", maxListBytes+1): "is larger than",
	} {
		if _, err := listOf(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "class.txt") {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}
