package editions

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/playname"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Draft is an edition that may still have problems.
type Draft struct{ gamefile.Draft }

// ReadFile reads a draft from the bytes of a file. A name that is not empty replaces the file's.
func ReadFile(data []byte, name string) (Draft, error) {
	draft := Draft{gamefile.ReadDraft(data)}
	if name == "" || !draft.Mendable() {
		return draft, nil
	}
	return FromComponents(*draft.Components, name)
}

// FromMessage reads a draft from the editor.
func FromMessage(message *rulesv1.Edition) (Draft, error) {
	components, err := wire.ParseComponents(message)
	if err != nil {
		return Draft{}, refusal.BadEdition(err.Error())
	}
	return FromComponents(*components, "")
}

// FromComponents reads components as a file with them would be read, so that a download gives the same edition.
// A name that is not empty replaces theirs.
func FromComponents(components otys.Components, name string) (Draft, error) {
	components.Name = cmp.Or(name, components.Name)
	text, err := json.Marshal(components)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{gamefile.ReadDraft(text)}
	for i := range draft.Problems {
		draft.Problems[i].Line = 0
	}
	if !draft.Mendable() {
		return Draft{}, draft.Refusal()
	}
	return draft, nil
}

// Refusal names the draft's first problems.
func (d Draft) Refusal() error {
	const most = 5
	return refusal.BadEdition(strings.ReplaceAll(d.Problems[:min(len(d.Problems), most)].Error(), "\n", "; "))
}

// Mendable reports whether the editor can draw the draft, and has a control for each of its problems.
func (d Draft) Mendable() bool {
	return d.Components != nil && !slices.ContainsFunc(d.Problems, func(p gamefile.Problem) bool { return !mendable(p) })
}

var (
	resourceCount = regexp.MustCompile(`\.(fixed\.|free\[)`)
	growingList   = regexp.MustCompile(`^(contracts|rewards|mechanic|hacker)$|\.(front|basic|upgraded|standard|advanced)$`)
)

func mendable(p gamefile.Problem) bool {
	switch p.Code {
	case "size", "empty", "misplaced":
		return true
	case "range":
		return !resourceCount.MatchString(p.Field) // Each resource of a card is drawn.
	case "length":
		return p.Value < p.Least && growingList.MatchString(p.Field)
	default:
		return p.Code == "label" && p.Field == "name"
	}
}

// OwnProblems is what keeps a person from playing the draft, or a file from being one.
func (d Draft) OwnProblems() []*rulesv1.EditionProblem {
	if d.Components != nil && d.Components.Name == otys.DefaultEditionName {
		return describe(append(gamefile.Problems{nameTaken(d.Components.Name)}, d.Problems...))
	}
	return describe(d.Problems)
}

// Version returns the play name and the content of a draft of the edition with that id, or nothing if it has problems.
func (d Draft) Version(id string) (playName string, content []byte) {
	if len(d.OwnProblems()) > 0 {
		return "", nil
	}
	return playname.Of(id, d.Edition.Hash()), d.Edition.CanonicalJSON()
}

func nameTaken(name string) gamefile.Problem {
	return gamefile.Problem{Field: "name", Reason: fmt.Sprintf("another edition is named %q", name), Code: "taken"}
}

func describe(problems gamefile.Problems) (described []*rulesv1.EditionProblem) {
	for _, p := range problems {
		code := cmp.Or(p.Code, string(p.Kind), string(gamefile.BadField))
		if p.Kind == gamefile.Empty {
			code = "empty_file"
		}
		described = append(described, &rulesv1.EditionProblem{
			Field: strings.ToValidUTF8(p.Field, "?"), Reason: strings.ToValidUTF8(p.Reason, "?"), Code: code,
			Value: int32(p.Value), Least: int32(p.Least), Most: int32(p.Most), Line: int32(p.Line),
		})
	}
	return described
}
