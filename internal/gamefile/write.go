package gamefile

import (
	"cmp"
	_ "embed" // for the schema
	"encoding/json"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/otys-online/otys/pkg/otys"
)

// Schema is the JSON Schema of an edition file.
//
//go:embed edition.schema.json
var Schema string

const yamlHeading = `# An edition of Otys: every card, tile and value of the game. Make them those of your box.
# "otys edition check FILE" finds mistakes, and "otys edition show FILE" prints the components in words.

`

// longFields are written with each entry on a line of its own.
var longFields = []string{"divers", "sponsors", "contracts", "rewards"}

// EditionText lays an edition out for typing: one line for each card, token and side of a tile.
// The components need not be valid.
func EditionText(components *otys.Components, asJSON bool) (string, error) {
	compact, err := json.Marshal(components)
	if err != nil {
		return "", err
	}
	// JSON is YAML, and a YAML tree keeps the fields in their order.
	var document yaml.Node
	if err := yaml.Unmarshal(compact, &document); err != nil {
		return "", err
	}
	root := document.Content[0]
	for _, field := range pairs(root) {
		if field[0].Value == "divers" {
			sortDivers(field[1])
		}
	}
	if asJSON {
		return jsonText(root, "") + "\n", nil
	}
	return yamlText(root)
}

func pairs(mapping *yaml.Node) [][]*yaml.Node {
	return slices.Collect(slices.Chunk(mapping.Content, 2))
}

func sortDivers(divers *yaml.Node) {
	sorted := slices.SortedFunc(slices.Values(pairs(divers)), func(a, b []*yaml.Node) int {
		first, _ := otys.ParseDiver(a[0].Value)
		second, _ := otys.ParseDiver(b[0].Value)
		return cmp.Compare(first, second)
	})
	divers.Content = slices.Concat(sorted...)
}

// yamlText explains each field with its description in the schema.
func yamlText(root *yaml.Node) (string, error) {
	var described struct {
		Properties map[string]struct{ Description string }
	}
	if err := json.Unmarshal([]byte(Schema), &described); err != nil {
		return "", err
	}
	dropQuotes(root)
	root.Style = 0
	for _, field := range pairs(root) {
		name, value := field[0].Value, field[1]
		field[0].HeadComment = described.Properties[name].Description
		if slices.Contains(longFields, name) || name == "store" {
			field[0].HeadComment = "\n" + field[0].HeadComment
			value.Style = 0
		}
		if name == "divers" || name == "sponsors" {
			for _, tile := range value.Content {
				tile.Style = 0
			}
		}
	}
	text := new(strings.Builder)
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	err := encoder.Encode(root)
	return yamlHeading + text.String(), err
}

func dropQuotes(n *yaml.Node) {
	n.Style &^= yaml.DoubleQuotedStyle
	for _, child := range n.Content {
		dropQuotes(child)
	}
}

// jsonText breaks lines in the root, and in the value of a long field.
func jsonText(n *yaml.Node, field string) string {
	var entries []string
	brackets := "[]"
	switch {
	case n.Kind == yaml.MappingNode:
		brackets = "{}"
		for _, pair := range pairs(n) {
			entries = append(entries, jsonText(pair[0], field)+": "+jsonText(pair[1], field+"."+pair[0].Value))
		}
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			entries = append(entries, jsonText(item, field+"[]"))
		}
	case n.Tag == "!!str":
		quoted, _ := json.Marshal(n.Value) // A string always has JSON.
		return string(quoted)
	default:
		return n.Value
	}
	if field != "" && !slices.Contains(longFields, field[1:]) {
		return brackets[:1] + strings.Join(entries, ", ") + brackets[1:]
	}
	return brackets[:1] + strings.ReplaceAll("\n"+strings.Join(entries, ",\n"), "\n", "\n  ") + "\n" + brackets[1:]
}
