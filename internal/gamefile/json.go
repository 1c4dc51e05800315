package gamefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// stripJSON blanks what people add to JSON: comments, trailing commas and unusual spaces.
// Every other byte keeps its place, and so its line.
func stripJSON(text []byte) []byte {
	out := bytes.Clone(text)
	comma := -1 // The last comma, while only space has followed it.
	for i := 0; i < len(out); {
		rest := out[i:]
		if length := ignorableLength(rest); length > 0 {
			for j, c := range rest[:length] {
				if c != '\n' {
					rest[j] = ' '
				}
			}
			i += length
			continue
		}
		if comma >= 0 && (rest[0] == '}' || rest[0] == ']') {
			out[comma] = ' '
		}
		comma = -1
		switch rest[0] {
		case ',':
			comma = i
		case '"', '\'':
			i += closingQuote(rest)
		}
		i++
	}
	return out
}

// ignorableLength is the length of the space or the comment that the text starts with, or 0.
func ignorableLength(text []byte) int {
	end := "\n"
	switch r, size := utf8.DecodeRune(text); {
	case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
		return size
	case bytes.HasPrefix(text, []byte("/*")):
		end = "*/"
	case r != '#' && !bytes.HasPrefix(text, []byte("//")):
		return 0
	}
	// The mark that opens a comment is as long as the one that ends it, or longer.
	if i := bytes.Index(text[len(end):], []byte(end)); i >= 0 {
		return i + 2*len(end)
	}
	return len(text)
}

// closingQuote finds the end of the string that the text starts with.
func closingQuote(text []byte) int {
	i := 1
	for ; i < len(text) && text[i] != text[0] && text[i] != '\n'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// jsonParser builds a tree from valid JSON.
type jsonParser struct {
	budget
	decoder *json.Decoder
	text    []byte
	wanted  func(field string) bool
	// line is the line of the byte at offset.
	line, offset int
}

func parseJSON(text []byte, wanted func(field string) bool) (*node, error) {
	p := jsonParser{decoder: json.NewDecoder(bytes.NewReader(text)), text: text, wanted: wanted, line: 1}
	p.decoder.UseNumber()
	return p.value(0)
}

func (p *jsonParser) token() (json.Token, error) {
	token, err := p.decoder.Token()
	end := int(p.decoder.InputOffset())
	p.line += bytes.Count(p.text[p.offset:end], []byte("\n"))
	p.offset = end
	if err != nil {
		return nil, Syntax.at(p.line, "the file is not valid JSON: %v", err)
	}
	return token, nil
}

func (p *jsonParser) value(depth int) (*node, error) {
	token, err := p.token()
	if err == nil {
		err = p.spend(p.line, depth)
	}
	if err != nil {
		return nil, err
	}
	n := &node{line: p.line}
	switch token {
	case nil:
		return n, nil
	case json.Delim('['):
		n.kind = listNode
	case json.Delim('{'):
		n.kind = objectNode
	default:
		n.kind, n.text = scalarNode, fmt.Sprint(token)
		return n, nil
	}
	for p.decoder.More() {
		if err := p.child(n, depth+1); err != nil {
			return nil, err
		}
	}
	_, err = p.token()
	return n, err
}

func (p *jsonParser) child(parent *node, depth int) error {
	if parent.kind == listNode {
		item, err := p.value(depth)
		parent.items = append(parent.items, item)
		return err
	}
	name, err := p.token()
	if err != nil {
		return err
	}
	m := member{name: clean(fmt.Sprint(name)), line: p.line}
	if depth == 1 && !p.wanted(m.name) {
		if err := p.decoder.Decode(new(json.RawMessage)); err != nil {
			return Syntax.at(p.line, "the file is not valid JSON: %v", err)
		}
		return p.spend(p.line, depth)
	}
	m.value, err = p.value(depth)
	parent.members = append(parent.members, m)
	return err
}
