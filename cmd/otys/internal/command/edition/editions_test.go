package edition_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/otys-online/otys/cmd/otys/internal/command/edition"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

func run(stdin string, args ...string) (string, error) {
	var out strings.Builder
	cmd := edition.Command()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetIn(strings.NewReader(stdin))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	cmd.SetArgs(args)
	err := cmd.Execute()
	return out.String(), err
}

func mustRun(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	out, err := run(stdin, args...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestAStartingFileHoldsTheBuiltInValuesUnderItsOwnName(t *testing.T) {
	for file, name := range map[string]string{"Club.yaml": "club", "club.JSON": "club", "2017.yml": "2017", "null.yaml": "null", "house-1.yaml": "my-box"} {
		path := filepath.Join(t.TempDir(), file)
		mustRun(t, "", "new", path)
		e, err := gamefile.LoadEdition(path, nil)
		if err != nil || e.Name != name {
			t.Fatalf("%s: got %v, %v", file, e, err)
		}
		if got := bytes.Replace(e.CanonicalJSON(), []byte(name), []byte("house-1"), 1); !bytes.Equal(got, otys.DefaultEdition().CanonicalJSON()) {
			t.Errorf("%s has other values: %s", file, got)
		}
		if data, _ := os.ReadFile(path); json.Valid(data) != strings.HasSuffix(file, "JSON") {
			t.Errorf("%s is in the wrong format", file)
		}
		if _, err := run("", "new", path); err == nil || !strings.Contains(err.Error(), "already exists") {
			t.Errorf("writing over %s gives %v", file, err)
		}
	}
}

func TestCheck(t *testing.T) {
	text := mustRun(t, "", "new")
	if out := mustRun(t, text, "check", "-"); !strings.HasPrefix(out, "my-box is valid: 32 contracts, 32 reward tokens, hash ") {
		t.Errorf("got %q", out)
	}
	changed := strings.NewReplacer("my-box", "house-1", "last_round: 60", "last_round: 30").Replace(text)
	if out := mustRun(t, changed, "check", "-"); !strings.Contains(out, "offers this file only under another") {
		t.Errorf("a changed edition with the built-in name gets %q", out)
	}
	text = strings.NewReplacer("last_round: 60", "last_round: 600", "mechanic:", "mecanic:").Replace(text)
	want := "the edition is not valid:\nline 11: last_round: is 600, but must be 1 to 200\n" + `line 27: mecanic: is not a known field; did you mean "mechanic"?`
	if _, err := run(text, "check", "-"); fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	out, err := run(text, "check", "-", "--json")
	if err == nil || !strings.HasPrefix(out, `{"valid":false,"problems":[{"line":11,"field":"last_round","reason":`) {
		t.Errorf("got %s, %v", out, err)
	}
	if _, err := run("", "check", "no-such-file"); err == nil || !strings.HasPrefix(err.Error(), "cannot read no-such-file: ") {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestShow(t *testing.T) {
	out := strings.Join(strings.Fields(mustRun(t, "", "show")), " ")
	for _, want := range []string{
		"levels 1-5 hold 3, 3, 4, 5, 6 resources",
		"0 - 1 prestige and 3 credits 1 4 credits 3 credits",
		"4 standard pay 3 credits to gain 1 prestige and upgrade the active diver",
		"upgraded take 1 plant, then gain 1 credit",
		"c09 2 metal and 1 plant for 3 prestige", "c29 2 + 2 + 1 of different kinds for 4 prestige", "c32 4 of any one kind",
		"r14 orange gain 2 batteries", "green 12 tokens 1 prestige for each contract",
	} {
		if !strings.Contains(out, want) {
			t.Errorf("the text lacks %q", want)
		}
	}
}

func TestTheSchemaAgreesWithTheCheck(t *testing.T) {
	parse := func(text string) any {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("edition.schema.json", parse(mustRun(t, "", "schema"))); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("edition.schema.json")
	for seed := range uint64(40) {
		text, _ := json.Marshal(gametest.RandomComponents(rand.New(rand.NewPCG(seed, 0))))
		if err := schema.Validate(parse(string(text))); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	for old, wrong := range map[string]string{
		`"cards_drawn":4`: `"cards_drawn":7`, `"reward_spaces":2,`: ``, `"mechanic"`: `"mecanic"`, `"id":"c01"`: `"id":"c_1"`,
		`"free":[3]`: `"free":[3],"fixed":{"fuel":1}`, `"action":"spy"`: `"action":"twice"`, `"action":"twice"`: `"action":"spy"`,
		`"action":"draw"`: `"action":"claim"`, `"action":"trade"`: `"action":"trade","kind":"fuel"`,
	} {
		text := strings.Replace(string(otys.DefaultEdition().CanonicalJSON()), old, wrong, 1)
		if _, err := run(text, "check", "-"); err == nil || schema.Validate(parse(text)) == nil {
			t.Errorf("%s in place of %s passes the check or the schema", wrong, old)
		}
	}
}
