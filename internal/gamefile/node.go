package gamefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

// node is a value of a JSON or YAML file, with its line. Numbers and booleans are kept as their text.
type node struct {
	kind    nodeKind
	line    int
	text    string
	items   []*node
	members []member
}

type nodeKind int

const (
	nullNode nodeKind = iota
	scalarNode
	listNode
	objectNode
)

// member is a field of an object. Its name is clean.
type member struct {
	name  string
	line  int
	value *node
}

func (n *node) has(name string) bool {
	return slices.ContainsFunc(n.members, func(m member) bool { return m.name == name })
}

// budget bounds the tree that a file unfolds into.
type budget struct{ values int }

func (b *budget) spend(line, depth int) error {
	b.values++
	switch {
	case depth > maxDepth:
		return Syntax.at(line, "%s", tooDeep)
	case b.values > maxValues:
		return TooLarge.at(line, "the file has more than %d values", maxValues)
	}
	return nil
}

// parse reads a file into a tree, with only the wanted fields at its top.
func parse(data []byte, limit int, wanted func(field string) bool) (*node, error) {
	if len(data) > limit {
		return nil, TooLarge.at(0, "the file is larger than %d MiB", limit>>20)
	}
	text, err := plainText(data)
	if err != nil {
		return nil, err
	}
	stripped := stripJSON(text)
	start := bytes.TrimSpace(stripped)
	switch {
	case len(start) == 0:
		return nil, Empty.at(0, "the file is empty")
	case start[0] != '{' && start[0] != '[':
		return parseYAML(text, wanted)
	case json.Valid(stripped):
		return parseJSON(stripped, wanted)
	}
	return parseLooseJSON(stripped, wanted)
}

// parseLooseJSON reads JSON with single quotes, or with none around its names. That is YAML.
func parseLooseJSON(text []byte, wanted func(field string) bool) (*node, error) {
	problem, loose := jsonProblem(text)
	if bytes.ContainsAny(text, curlyQuotes) { // They would pass as letters.
		return nil, Problems{problem}
	}
	root, err := parseYAML(text, wanted)
	var later Problems
	if errors.As(err, &later) && (!loose || later[0].Line < problem.Line) {
		return nil, Problems{problem}
	}
	return root, err
}
