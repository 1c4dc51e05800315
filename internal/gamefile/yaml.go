package gamefile

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// yamlParser builds a tree from the library's, with each alias written out.
type yamlParser struct {
	budget
	wanted func(field string) bool
}

func parseYAML(text []byte, wanted func(field string) bool) (*node, error) {
	if len(text) > maxYAMLBytes {
		return nil, TooLarge.at(0, "the file is not JSON, and YAML may have at most %d KiB", maxYAMLBytes>>10)
	}
	// A no-break space looks like any other, but YAML takes it for a letter.
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	documents, err := yamlDocuments(text)
	if err != nil {
		return nil, yamlProblem(text, err)
	}
	var root *node
	p := yamlParser{wanted: wanted}
	for _, document := range documents {
		next, err := p.value(document, 0)
		switch {
		case err != nil:
			return nil, err
		case next.kind == nullNode:
		case root != nil:
			return nil, Syntax.at(next.line, "a second document begins; a file holds one edition or one record")
		default:
			root = next
		}
	}
	if root == nil {
		return nil, Empty.at(0, "the file is empty")
	}
	return root, nil
}

func yamlDocuments(text []byte) (roots []*yaml.Node, _ error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content[0])
	}
}

// weigh counts a long text as several values, since aliases can repeat it at no cost in the file.
func (p *yamlParser) weigh(in *yaml.Node) {
	const bytesPerValue = 32
	p.values += len(in.Value) / bytesPerValue
}

func (p *yamlParser) value(in *yaml.Node, depth int) (*node, error) {
	p.weigh(in)
	if err := p.spend(in.Line, depth); err != nil {
		return nil, err
	}
	n := &node{line: in.Line}
	switch {
	case in.Kind == yaml.AliasNode:
		return p.value(in.Alias, depth+1)
	case in.Kind == yaml.MappingNode:
		return p.object(in, depth)
	case in.Kind == yaml.SequenceNode:
		n.kind = listNode
		for _, child := range in.Content {
			item, err := p.value(child, depth+1)
			if err != nil {
				return nil, err
			}
			n.items = append(n.items, item)
		}
	case in.Tag != "!!null":
		n.kind, n.text = scalarNode, in.Value
	}
	return n, nil
}

func (p *yamlParser) object(in *yaml.Node, depth int) (*node, error) {
	n := &node{kind: objectNode, line: in.Line}
	var merged []*node
	for i := 0; i+1 < len(in.Content); i += 2 {
		key, written := withSpaceAfterColon(in.Content[i], in.Content[i+1])
		p.weigh(key)
		name := clean(key.Value)
		if depth == 0 && !p.wanted(name) {
			continue
		}
		value, err := p.value(written, depth+1)
		switch {
		case err != nil:
			return nil, err
		case key.Tag == "!!merge" && value.kind == objectNode:
			merged = append(merged, value)
		default:
			n.members = append(n.members, member{name: name, line: key.Line, value: value})
		}
	}
	// "<<: *other" brings in the fields that the object does not have itself.
	taken := map[string]bool{}
	for _, m := range n.members {
		taken[m.name] = true
	}
	for _, other := range merged {
		for _, m := range other.members {
			if !taken[m.name] {
				n.members, taken[m.name] = append(n.members, m), true
			}
		}
	}
	return n, nil
}

// withSpaceAfterColon reads {metal:2} as {metal: 2}. To YAML it is one name with no value.
func withSpaceAfterColon(key, value *yaml.Node) (_, _ *yaml.Node) {
	name, text, joined := strings.Cut(key.Value, ":")
	if !joined || key.Style != 0 || value.Tag != "!!null" || value.Value != "" {
		return key, value
	}
	return &yaml.Node{Line: key.Line, Value: name}, &yaml.Node{Line: key.Line, Value: text}
}
