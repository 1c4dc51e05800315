// Package gamefile reads editions and records as people save them: JSON or YAML, in any usual
// encoding, with comments, trailing commas, other letter case, stray spaces and numbers in quotes.
// It reports every problem at once, each with its line.
package gamefile

import (
	"errors"
	"reflect"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// The bounds of a file.
const (
	// maxEditionBytes is several times the largest edition, indented and in UTF-16.
	maxEditionBytes = 1 << 20
	// maxRecordBytes leaves room for a trace of the longest game.
	maxRecordBytes = 16 << 20

	// The YAML library holds some hundred bytes for each value before ours can be counted.
	maxYAMLBytes = 256 << 10
	maxValues    = 100_000
	maxDepth     = 32
)

// ReadEdition reads the bytes of an edition file. Its error is [Problems].
func ReadEdition(data []byte) (*otys.Edition, error) {
	draft := ReadDraft(data)
	if draft.Problems != nil {
		return nil, draft.Problems
	}
	return draft.Edition, nil
}

// Draft is what could be read of an edition file.
type Draft struct {
	// Edition is nil if there are problems.
	Edition *otys.Edition
	// Components is nil unless every value could be read, so that the problems are only those that the engine finds.
	Components *otys.Components
	Problems   Problems
}

// ReadDraft reads the bytes of an edition file, and keeps its values even if the engine refuses them.
func ReadDraft(data []byte) Draft {
	root, err := parseEdition(data)
	if err != nil {
		return Draft{Problems: asProblems(err)}
	}
	d := newDecoder()
	draft := d.edition(root, "")
	draft.Problems = asProblems(d.err())
	return draft
}

func asProblems(err error) (problems Problems) {
	if err != nil && !errors.As(err, &problems) {
		problems = Problems{{Reason: err.Error(), Kind: Syntax}}
	}
	return problems
}

func parseEdition(data []byte) (*node, error) {
	// Editors find a JSON file's schema by this field.
	root, err := parse(data, maxEditionBytes, func(field string) bool { return field != "$schema" })
	if err != nil {
		return nil, err
	}
	if root.kind == objectNode && root.has("deal") && root.has("moves") {
		return nil, IsRecord.at(root.line, "this is a game record, not an edition")
	}
	return root, nil
}

// ReadRecord reads the bytes of a record file, and checks all but its moves. Its error is [Problems].
func ReadRecord(data []byte) (otys.Record, error) { return readRecord(data, nil) }

// readRecord also reads the field "result", if claimed is not nil.
func readRecord(data []byte, claimed *claim) (otys.Record, error) {
	known := fieldNames(reflect.TypeFor[otys.Record]())
	isEdition := false
	root, err := parse(data, maxRecordBytes, func(field string) bool {
		isEdition = isEdition || field == "target_prestige"
		return slices.Contains(known, field) || claimed != nil && field == "result"
	})
	if err != nil {
		return otys.Record{}, err
	}
	if isEdition && !root.has("deal") {
		return otys.Record{}, IsEdition.at(root.line, "this is an edition, not a game record")
	}
	var record otys.Record
	d := newDecoder()
	d.ignoreUnknown = true
	d.decode(root, "", reflect.ValueOf(&record).Elem())
	for _, m := range root.members {
		// Another program's "result", such as a text, is an unknown field like any other.
		if claimed != nil && m.name == "result" && m.value.kind == objectNode {
			d.decode(m.value, m.name, reflect.ValueOf(claimed).Elem())
		}
	}
	if record.Edition.Edition != nil {
		_, err := record.Start()
		d.addEngineError("", err)
	}
	if err := d.err(); err != nil {
		return otys.Record{}, err
	}
	return record, nil
}

// edition reads a whole edition. Its problems stay with the decoder.
func (d *decoder) edition(n *node, path string) (draft Draft) {
	defer func(ignore bool) { d.ignoreUnknown = ignore }(d.ignoreUnknown)
	d.ignoreUnknown = false
	found := d.found
	var components otys.Components
	d.decode(n, path, reflect.ValueOf(&components).Elem())
	if d.found == found {
		draft.Components = &components
	}
	edition, err := otys.NewEdition(components)
	d.addEngineError(path, err)
	if d.found == found {
		draft.Edition = edition
	}
	return draft
}

// editionRef reads a record's edition: a built-in one's name, or a whole edition.
func (d *decoder) editionRef(n *node, path string) otys.EditionRef {
	if n.kind != scalarNode {
		n.members = slices.DeleteFunc(n.members, func(m member) bool { return m.name == "$schema" })
		return otys.EditionRef{Edition: d.edition(n, path).Edition}
	}
	edition, err := otys.BuiltinEdition(clean(n.text))
	d.addEngineError(path, err)
	return otys.EditionRef{Edition: edition}
}

// addEngineError adds what the engine found, unless it only follows from a value that could not be read.
func (d *decoder) addEngineError(path string, err error) {
	var problems otys.Problems
	if err != nil && !errors.As(err, &problems) {
		problems = otys.Problems{{Reason: err.Error()}}
	}
	for _, problem := range problems {
		if problem.Field = join(path, problem.Field); !d.followsFromUnread(problem.Field) {
			d.add(d.lineOf(problem.Field), problem)
		}
	}
}
