package gamefile_test

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

//go:embed testdata/small.yaml
var small string

func indented(t testing.TB, value any) string {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data) + "\n"
}

func replacing(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }
}

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		text, _ = e.NewEncoder().String("# Café\r\n" + text)
		return text
	}
}

// savings are the ways in which any file is saved, and jsonSavings those for JSON alone.
var savings = map[string]func(string) string{
	"as it is":              strings.Clone,
	"byte-order mark":       func(text string) string { return "\ufeff" + text },
	"UTF-16 LE":             encoded(xunicode.UTF16(xunicode.LittleEndian, xunicode.UseBOM)),
	"UTF-16 BE":             encoded(xunicode.UTF16(xunicode.BigEndian, xunicode.UseBOM)),
	"UTF-16 without a mark": encoded(xunicode.UTF16(xunicode.LittleEndian, xunicode.IgnoreBOM)),
	"UTF-32":                encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
	"Windows-1252":          encoded(charmap.Windows1252),
	"CRLF":                  replacing("\n", "\r\n"),
	"CR":                    replacing("\n", "\r"),
	"no-break spaces":       replacing(" ", "\u00a0"),
	"capitals":              strings.ToUpper,
	"comments":              replacing("\n", " # it's \"so\", }\n"),
	"numbers in quotes":     replacing(`: ([1-9]\d*)\b`, `: " $1 "`),
	"decimal points":        replacing(`: ([1-9]\d*)\b`, `: $1.0`),
	"full-width digits":     replacing(`: 1\b`, `: "１"`),
	"code fence":            func(text string) string { return "```json\n" + text + "```\n" },
	"Ctrl-Z":                func(text string) string { return text + "\x1a" },
}

var jsonSavings = map[string]func(string) string{
	"slash comments":       replacing("\n", " /* a \"\n, */ // b\n"),
	"trailing commas":      replacing(`([^\[{\s])(\s*[\]}])`, "$1, // last\n$2"),
	"spaces inside quotes": replacing(`"([^"]*)"`, "\" $1\u00a0\""),
	"single quotes":        replacing(`"`, `'`),
	"bare names":           replacing(`"(\w+)":`, `$1:`),
	"loose, with comments": func(text string) string { return replacing("\n", " // c\n")(replacing(`"`, `'`)(text)) },
	"a starless comment":   replacing("\n", " /*/ a */\n"),
	"tabs":                 replacing("  ", "\t"),
	"a schema":             replacing(`"format"`, `"$$schema": "https://example.org/a//b#c", "format"`),
}

func TestFilesAreReadAsPeopleSaveThem(t *testing.T) {
	record := gametest.RandomGame(t, 1).Record
	record.Moves = record.Moves[:5]
	e := record.Edition.Edition
	for name, save := range savings {
		checkEdition(t, name+", YAML", save(small), mustRead(t, small))
	}
	for _, group := range []map[string]func(string) string{savings, jsonSavings} {
		for name, save := range group {
			checkEdition(t, name, save(indented(t, e.Components)), e)
			got, err := gamefile.ReadRecord([]byte(save(indented(t, record))))
			if err != nil || !reflect.DeepEqual(got, record) {
				t.Errorf("%s: the record differs: %v", name, err)
			}
		}
	}
}

func mustRead(t *testing.T, text string) *otys.Edition {
	e, err := gamefile.ReadEdition([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func checkEdition(t *testing.T, name, text string, want *otys.Edition) {
	if got, err := gamefile.ReadEdition([]byte(text)); err != nil || got.Hash() != want.Hash() {
		t.Errorf("%s: the edition differs: %v", name, err)
	}
}

func TestYAMLKeepsIdsAsTypedAndMergesFields(t *testing.T) {
	e := mustRead(t, small)
	trader := e.Divers["trader"]
	if e.Contracts[0].ID != "01" || e.Contracts[1].ID != "no" || trader.Basic[0].Action != "trade" || len(trader.Upgraded) != 2 {
		t.Errorf("got %v and %v", e.Contracts, trader)
	}
}

func TestEveryValidEditionIsRead(t *testing.T) {
	for seed := range uint64(50) {
		e, err := otys.NewEdition(gametest.RandomComponents(rand.New(rand.NewPCG(seed, 1))))
		if err != nil {
			t.Fatal(err)
		}
		checkEdition(t, fmt.Sprint("seed ", seed), indented(t, e.Components), e)
	}
}

func TestEveryProblemIsReportedOnceWithItsLine(t *testing.T) {
	text := strings.NewReplacer(
		"target_prestige", "target_prestge", "last_round: 60", "last_round: 1.000", "[later_seat]", "later_seat",
		"batteries: 24", "batteries: 2.5", "[3, 3, 4, 5, 6]", "[3, 3, 9, 5, 6]", "reward_spaces: 2", "cards_drawn: 2",
		"hacker: [6, 5]", "hacker:", "  spy:", "  spie:", "action: trade", "action: trad", "fixed:", "fixd:", "id: no", "id: 01",
	).Replace(small)
	want := `line 1: reward_spaces: is missing
line 3: target_prestge: is not a known field; did you mean "target_prestige"?
line 4: last_round: is "1.000", but must be a whole number
line 5: tie_breaks: is "later_seat", but must be a list, written [first, …]
line 7: limits.batteries: is "2.5", but must be a whole number
line 8: level_capacity[2]: is 9, but must be 1 to 8
line 11: cards_drawn: is given twice; the first is on line 9
line 13: hacker: lists 0, but must list 1 to 8
line 23: divers.trader.basic[0].action: "trad" is not known; did you mean "trade"?
line 24: divers.spie: is not a known field; did you mean "spy"?
line 34: contracts[0].fixd: is not a known field; did you mean "fixed"?
line 35: contracts[1].id: "01" is used twice`
	if _, err := gamefile.ReadEdition([]byte(text)); err == nil || err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestASlipOfSyntaxIsFoundOnItsOwnLine(t *testing.T) {
	const card = "  - {id: no,"
	house := indented(t, otys.DefaultEdition().Components)
	for _, test := range []struct{ text, old, new, want string }{
		{small, card, "  - {id: no", "a comma or a closing } is missing"},
		{small, card, "  -{id: no,", `must begin with "- "`},
		{small, card, "   - {id: no,", `must begin with "- "`},
		{small, card, " - {id: no,", "not indented like its neighbours"},
		{small, card, `  - {id: "no,`, "a closing quote is missing"},
		{small, "  spy:", " spy:", "not indented like its neighbours"},
		{small, "last_round: 60", "last_round:60", "a space after the colon"},
		{small, "last_round: 60", "last_round: 60: 3", "has a colon and needs quotes"},
		{house, `"id": "c05"`, `"id: "c05"`, "a colon or a closing quote is missing"},
		{strings.ReplaceAll(house, `"`, "'"), "'id': 'c05'", "'id' 'c05'", "a comma or a closing } is missing"},
	} {
		before, after, _ := strings.Cut(test.text, test.old)
		_, err := gamefile.ReadEdition([]byte(before + test.new + after))
		line := fmt.Sprintf("line %d: ", 1+strings.Count(before, "\n"))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, line) || !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s, want %s%s", test.new, got, line, test.want)
		}
	}
}

func TestYAMLNeedsNoSpaceAfterAColonInBraces(t *testing.T) {
	checkEdition(t, "no spaces", replacing(`(metal|credits|action): (\w+[,}])`, "$1:$2")(small), mustRead(t, small))
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	return text
}

var unreadable = []struct{ text, want string }{
	{"", "the file is empty"},
	{"# nothing\n---\n", "the file is empty"},
	{"PK\x03\x04\x00\x00word", "the file is not text; save it as JSON or YAML"},
	{`{\rtf1\ansi`, "the file is rich text (RTF); save it as plain text"},
	{"[]", "line 1: the file is a list, but must be a set of fields, written {name: value, …}"},
	{"{\n\"a\": [1,\n", "line 2: the file ends before its last bracket is closed"},
	{"{\n\"a\": 1\n\"b\": 2}", `line 3: a comma or a closing bracket is missing before '"'`},
	{"{\n“a”: 1}", "line 2: “ is a curly quote; JSON needs straight ones"},
	{"{}\n{}", "line 2: text follows the last bracket; a file holds one edition or one record"},
	{"a: 1\n---\na: 2", "line 3: a second document begins; a file holds one edition or one record"},
	{"a:\n\tb: 1", "line 2: the line is indented with a tab; YAML needs spaces"},
	{`{"deal": {}, "moves": []}`, "line 1: this is a game record, not an edition"},
	{"a: &a [*a]", "line 1: values are nested more than 32 deep"},
	{strings.Repeat("[", 40) + strings.Repeat("]", 40), "line 1: values are nested more than 32 deep"},
	{strings.Repeat("[", 200_000), "line 1: values are nested more than 32 deep"},
	{strings.Repeat("- ", 100_000), "line 1: values are nested more than 32 deep"},
	{"[" + strings.Repeat("0,", 150_000) + "]", "line 1: the file has more than 100000 values"},
	{aliasBomb(), "line 1: the file has more than 100000 values"},
	{"a: &a {? " + strings.Repeat("é", 50_000) + ": 1}\nb: [" + strings.Repeat("*a,", 30_000) + "]", "line 1: the file has more than 100000 values"},
	{"a: " + strings.Repeat("b", 300<<10), "the file is not JSON, and YAML may have at most 256 KiB"},
	{strings.Repeat(" ", 1<<20+1), "the file is larger than 1 MiB"},
}

func TestUnreadableFilesNameTheCause(t *testing.T) {
	for _, test := range unreadable {
		if _, err := gamefile.ReadEdition([]byte(test.text)); err == nil || err.Error() != test.want {
			t.Errorf("%.30q: got %.200v, want %s", test.text, err, test.want)
		}
	}
}

func TestAFloodOfProblemsIsCutShort(t *testing.T) {
	_, err := gamefile.ReadEdition([]byte(strings.Replace(small, "[6, 5]", "["+strings.Repeat("x,", 5000)+"]", 1)))
	var problems gamefile.Problems
	if !errors.As(err, &problems) || len(problems) != 101 || problems[100].Reason != "and 4900 more problems" {
		t.Errorf("got %d problems", len(problems))
	}
}

func TestRecordProblems(t *testing.T) {
	record := indented(t, gametest.RandomGame(t, 0).Record)
	for _, test := range []struct{ old, new, want string }{
		{`"format": 1`, `"players": [{"name": null}], "Format": 1`, "<nil>"},
		{`"seats"`, `"seed": 5, "seats"`, "<nil>"},
		{`"format": 1`, `"format": 2`, "line 2: format: is 2, but this release reads format 1"},
		{`"house-1"`, `"house1"`, `line 3: edition: "house1" is not a built-in edition; did you mean "house-1"?`},
		{`"house-1"`, `null`, "line 3: edition: is empty, but must be a set of fields, written {name: value, …}"},
		{`"designer_variant": `, `"designer_variant": "maybe", "was": `, `line 4: designer_variant: is "maybe", but must be true or false`},
		{`"moves"`, `"mvoes"`, "line 1: moves: is missing"},
		{`"sponsors": [`, `"sponsors": ["1",`, "line 6: deal.sponsors: lists 6, but must list 5"},
		{record, small, "line 1: this is an edition, not a game record"},
	} {
		if _, err := gamefile.ReadRecord([]byte(strings.Replace(record, test.old, test.new, 1))); fmt.Sprint(err) != test.want {
			t.Errorf("%.40s: got %v, want %s", test.new, err, test.want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("["), len(p))), nil }

func TestLoadStopsReadingAtTheLimit(t *testing.T) {
	if _, err := gamefile.LoadRecord("-", endless{}); fmt.Sprint(err) != "the file is larger than 16 MiB" {
		t.Errorf("got %v", err)
	}
}

func checkFitToShow(t *testing.T, err error) {
	isControl := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
	if !errors.As(err, new(gamefile.Problems)) || len(err.Error()) > 100_000 || strings.ContainsFunc(err.Error(), isControl) {
		t.Fatalf("the error %.2000q is not fit to show", err)
	}
}

func addUnreadable(f *testing.F) {
	for _, test := range unreadable {
		f.Add([]byte(test.text[:min(len(test.text), 1000)]))
	}
}

func FuzzReadEdition(f *testing.F) {
	addUnreadable(f)
	f.Add(otys.DefaultEdition().CanonicalJSON())
	for _, save := range savings {
		f.Add([]byte(save(small)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := gamefile.ReadEdition(data)
		if err != nil {
			checkFitToShow(t, err)
			return
		}
		checkEdition(t, "its canonical JSON", string(e.CanonicalJSON()), e)
		s, _ := otys.NewRandomGame(e, otys.Options{Players: 2, Sides: otys.AllSides(otys.RandomSide)}, rand.New(rand.NewPCG(0, 0)))
		if s.Perft(3) == 0 {
			t.Error("a game has no moves")
		}
	})
}

func FuzzReadRecord(f *testing.F) {
	addUnreadable(f)
	record := gametest.RandomGame(f, 0).Record
	record.Moves = record.Moves[:20]
	for _, save := range jsonSavings {
		f.Add([]byte(save(indented(f, record))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := gamefile.ReadRecord(data)
		if err != nil {
			checkFitToShow(t, err)
		} else if _, err := record.Replay(nil); err != nil && !errors.As(err, new(*otys.MoveError)) {
			t.Fatalf("a record that was read does not start: %v", err)
		}
	})
}
