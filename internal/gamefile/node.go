package gamefile

import (
	"bytes"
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
		return problemAt(line, "values are nested more than %d deep", maxDepth)
	case b.values > maxValues:
		return problemAt(line, "the file has more than %d values", maxValues)
	}
	return nil
}

// parse reads a file into a tree, with only the wanted fields at its top.
func parse(data []byte, limit int, wanted func(field string) bool) (*node, error) {
	if len(data) > limit {
		return nil, problemAt(0, "the file is larger than %d MiB", limit>>20)
	}
	text, err := plainText(data)
	if err != nil {
		return nil, err
	}
	stripped := stripJSON(text)
	start := bytes.TrimSpace(stripped)
	switch {
	case len(start) == 0:
		return nil, problemAt(0, "the file is empty")
	case start[0] != '{' && start[0] != '[':
		return parseYAML(text, wanted)
	}
	root, err := parseJSON(stripped, wanted)
	if err == nil {
		return root, nil
	}
	// JSON with single quotes, or with none around its names, is YAML. Curly quotes would pass as letters there.
	if !bytes.ContainsAny(text, curlyQuotes) {
		if root, yamlErr := parseYAML(text, wanted); yamlErr == nil {
			return root, nil
		}
	}
	return nil, err
}
