package gamefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	curlyQuotes = "“”„‘’"
	// maxSearchedBytes is more than anyone types, and keeps the search for a faulty line quick.
	maxSearchedBytes = 32 << 10
)

var (
	tooDeep       = fmt.Sprintf("values are nested more than %d deep", maxDepth)
	yamlErrorLine = regexp.MustCompile(`^line (\d+): `)
	tabIndent     = regexp.MustCompile(`(?m)^ *\t\s*[^\s#]`)
)

// jsonProblem says where and why a text is not JSON. It is loose if the cause is a bare word or a single quote.
func jsonProblem(text []byte) (_ Problem, loose bool) {
	var syntax *json.SyntaxError
	if err := json.Unmarshal(text, new(json.RawMessage)); !errors.As(err, &syntax) {
		return Problem{Reason: fmt.Sprint("the file is not valid JSON: ", err), Kind: Syntax}, false
	}
	at, message := max(int(syntax.Offset)-1, 0), syntax.Error()
	r, _ := utf8.DecodeRune(text[at:])
	reason := "the file is not valid JSON: " + message
	switch {
	case strings.Contains(message, "unexpected end"):
		reason = "the file ends before its last bracket is closed"
	case strings.Contains(message, "exceeded max depth"):
		reason = tooDeep
	case strings.ContainsRune(curlyQuotes, r):
		reason = fmt.Sprintf("%c is a curly quote; JSON needs straight ones", r)
	case strings.Contains(message, "after top-level value"):
		reason = "text follows the last bracket; a file holds one edition or one record"
	case strings.Contains(message, "after object key:value pair"), strings.Contains(message, "after array element"):
		reason = fmt.Sprintf("a comma or a closing bracket is missing before %q", r)
	case strings.Contains(message, "after object key"):
		reason = fmt.Sprintf("a colon or a closing quote is missing before %q", r)
	case strings.Contains(message, "beginning of object key"):
		reason = fmt.Sprintf("a field's name or a closing bracket is missing before %q", r)
	}
	loose = strings.Contains(message, "looking for beginning") && (r == '\'' || unicode.IsLetter(r))
	return Problem{Line: lineAt(text, at), Reason: reason, Kind: Syntax}, loose
}

// yamlCauses has the library's complaints about the usual slips, in the words of someone who types.
var yamlCauses = map[string]string{
	"did not find expected ',' or '}'":               "a comma or a closing } is missing",
	"did not find expected ',' or ']'":               "a comma or a closing ] is missing",
	"did not find expected '-' indicator":            `an entry of this list must begin with "- ", in line with the others, and end without a comma`,
	"did not find expected key":                      "the line is not indented like its neighbours, or text follows its value",
	"could not find expected ':'":                    `the line must be "name: value" with a space after the colon, "- entry", or "# comment"`,
	"mapping values are not allowed in this context": "the line is indented too far, or its value has a colon and needs quotes",
	"found unexpected end of stream":                 "a closing quote is missing",
}

// yamlProblem says where and why the library refused a text.
func yamlProblem(text []byte, err error) error {
	if tab := tabIndent.FindIndex(text); tab != nil {
		return Syntax.at(lineAt(text, tab[1]), "the line is indented with a tab; YAML needs spaces")
	}
	line, message := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if match := yamlErrorLine.FindStringSubmatch(message); match != nil {
		line, _ = strconv.Atoi(match[1])
		message = message[len(match[0]):]
	}
	if strings.Contains(message, "exceeded max depth") {
		return Syntax.at(line, "%s", tooDeep)
	}
	cause, known := yamlCauses[message]
	if !known {
		cause = fmt.Sprintf("the file is not valid YAML: %.200s", message)
	}
	if len(text) > maxSearchedBytes {
		return Syntax.at(line, "at or after this line, %s", cause)
	}
	return Syntax.at(faultyLine(text, err), "%s", cause)
}

// faultyLine finds the fewest lines that fail as the whole text does. The library's own line is
// where the enclosing list or set of fields begins, which may be the top of the file.
func faultyLine(text []byte, failure error) int {
	lines := slices.Collect(bytes.Lines(text))
	return 1 + sort.Search(len(lines)-1, func(last int) bool {
		_, err := yamlDocuments(bytes.Join(lines[:last+1], nil))
		return err != nil && err.Error() == failure.Error()
	})
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
