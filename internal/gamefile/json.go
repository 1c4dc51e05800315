package gamefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const curlyQuotes = "“”„‘’"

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
		case '"':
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
	if i := bytes.Index(text[1:], []byte(end)); i >= 0 {
		return 1 + i + len(end)
	}
	return len(text)
}

// closingQuote finds the end of the string that the text starts with.
func closingQuote(text []byte) int {
	i := 1
	for ; i < len(text) && text[i] != '"' && text[i] != '\n'; i++ {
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
	// The decoder's own errors do not say where they are, so the syntax is checked first.
	if !json.Valid(text) {
		return nil, syntaxProblem(text)
	}
	p := jsonParser{decoder: json.NewDecoder(bytes.NewReader(text)), text: text, wanted: wanted, line: 1}
	p.decoder.UseNumber()
	return p.value(0)
}

func syntaxProblem(text []byte) error {
	var syntax *json.SyntaxError
	if err := json.Unmarshal(text, new(json.RawMessage)); !errors.As(err, &syntax) {
		return problemAt(0, "the file is not valid JSON: %v", err)
	}
	at := max(int(syntax.Offset)-1, 0)
	line, message := 1+bytes.Count(text[:at], []byte("\n")), syntax.Error()
	switch r, _ := utf8.DecodeRune(text[at:]); {
	case strings.Contains(message, "unexpected end"):
		return problemAt(line, "the file ends before its last bracket is closed")
	case strings.Contains(message, "exceeded max depth"):
		return problemAt(line, "values are nested more than %d deep", maxDepth)
	case strings.ContainsRune(curlyQuotes, r):
		return problemAt(line, "%c is a curly quote; JSON needs straight ones", r)
	case strings.Contains(message, "after top-level value"):
		return problemAt(line, "text follows the last bracket; a file holds one edition or one record")
	case strings.Contains(message, "after object key:value pair"), strings.Contains(message, "after array element"):
		return problemAt(line, "a comma or a closing bracket is missing before %q", r)
	}
	return problemAt(line, "the file is not valid JSON: %s", message)
}

func (p *jsonParser) token() (json.Token, error) {
	token, err := p.decoder.Token()
	end := int(p.decoder.InputOffset())
	p.line += bytes.Count(p.text[p.offset:end], []byte("\n"))
	p.offset = end
	if err != nil {
		return nil, problemAt(p.line, "the file is not valid JSON: %v", err)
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
			return problemAt(p.line, "the file is not valid JSON: %v", err)
		}
		return p.spend(p.line, depth)
	}
	m.value, err = p.value(depth)
	parent.members = append(parent.members, m)
	return err
}
