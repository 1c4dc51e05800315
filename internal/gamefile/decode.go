package gamefile

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/otys-online/otys/pkg/otys"
)

// maxProblems is more than anyone mends at once.
const maxProblems = 100

// decoder fills the engine's file types from a tree. It goes on past problems, so as to find them all.
type decoder struct {
	ignoreUnknown bool
	problems      Problems
	found         int             // counts the problems, also those past maxProblems
	lines         map[string]int  // the line of each path
	unread        map[string]bool // the paths whose values could not be read
	incomplete    map[string]bool // the paths of objects with a field that could not be read
}

func newDecoder() *decoder {
	return &decoder{lines: map[string]int{}, unread: map[string]bool{}, incomplete: map[string]bool{}}
}

func (d *decoder) add(line int, p otys.Problem) {
	if d.found++; d.found <= maxProblems {
		d.problems = append(d.problems, Problem{
			Line: line, Field: p.Field, Reason: p.Reason, Kind: BadField, Code: p.Code, Value: p.Value, Least: p.Least, Most: p.Most,
		})
	}
}

// fail reports a value that cannot be read.
func (d *decoder) fail(line int, path, code, format string, args ...any) {
	d.unread[path], d.incomplete[parent(path)] = true, true
	d.add(line, otys.Problem{Field: path, Reason: fmt.Sprintf(format, args...), Code: code})
}

func (d *decoder) err() error {
	if d.found == 0 {
		return nil
	}
	slices.SortStableFunc(d.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	if more := d.found - len(d.problems); more > 0 {
		return append(d.problems, Problem{Reason: fmt.Sprintf("and %d more problems", more)})
	}
	return d.problems
}

func (d *decoder) followsFromUnread(path string) bool {
	if d.incomplete[path] {
		return true
	}
	for path != "" && !d.unread[path] {
		path = parent(path)
	}
	return d.unread[path]
}

// lineOf is the line of a path, or of the nearest value around it.
func (d *decoder) lineOf(path string) int {
	for path != "" && d.lines[path] == 0 {
		path = parent(path)
	}
	return d.lines[path]
}

func join(path, name string) string { return strings.Trim(path+"."+name, ".") }

func parent(path string) string { return path[:max(strings.LastIndexAny(path, ".["), 0)] }

func (d *decoder) decode(n *node, path string, dst reflect.Value) {
	if d.lines[path] == 0 {
		d.lines[path] = n.line
	}
	if ref, ok := dst.Addr().Interface().(*otys.EditionRef); ok {
		*ref = d.editionRef(n, path)
		return
	}
	switch dst.Kind() {
	case reflect.Pointer:
		dst.Set(reflect.New(dst.Type().Elem()))
		d.decode(n, path, dst.Elem())
	case reflect.Struct, reflect.Map:
		if d.expect(n, path, objectNode, "a set of fields, written {name: value, …}") {
			d.object(n, path, dst)
		}
	case reflect.Slice:
		if n.kind == nullNode || d.expect(n, path, listNode, "a list, written [first, …]") {
			dst.Set(reflect.MakeSlice(dst.Type(), len(n.items), len(n.items)))
			for i, item := range n.items {
				d.decode(item, path+"["+strconv.Itoa(i)+"]", dst.Index(i))
			}
		}
	default:
		d.scalar(n, path, dst)
	}
}

func (d *decoder) expect(n *node, path string, kind nodeKind, description string) bool {
	if n.kind == kind {
		return true
	}
	found := map[nodeKind]string{nullNode: "empty", scalarNode: fmt.Sprintf("%.40q", n.text), listNode: "a list", objectNode: "a set of fields"}
	subject := "is"
	if path == "" {
		subject = "the file is"
	}
	d.fail(n.line, path, "type", "%s %s, but must be %s", subject, found[n.kind], description)
	return false
}

// maxScalarBytes is longer than any name, id or move.
const maxScalarBytes = 1 << 10

var (
	decimalNumber = regexp.MustCompile(`^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$`)
	// "1.000" is one in English, and a thousand in Dutch.
	groupedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	booleans      = map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}
)

func (d *decoder) scalar(n *node, path string, dst reflect.Value) {
	description := map[reflect.Kind]string{reflect.Int: "a whole number", reflect.Bool: "true or false", reflect.String: "text"}[dst.Kind()]
	if !d.expect(n, path, scalarNode, description) {
		return
	}
	if len(n.text) > maxScalarBytes {
		d.fail(n.line, path, "type", "is longer than %d bytes", maxScalarBytes)
		return
	}
	text, ok := clean(n.text), true
	switch dst.Kind() {
	case reflect.Int:
		number, err := strconv.ParseFloat(text, 64)
		ok = err == nil && decimalNumber.MatchString(text) && !groupedNumber.MatchString(text) && number == math.Trunc(number)
		if ok && math.Abs(number) > math.MaxInt32 {
			d.fail(n.line, path, "type", "is %.40s, which is far out of range", text)
		} else if ok {
			dst.SetInt(int64(number))
		}
	case reflect.Bool:
		var value bool
		value, ok = booleans[text]
		dst.SetBool(value)
	default:
		dst.SetString(text)
	}
	if !ok {
		d.fail(n.line, path, "type", "is %.40q, but must be %s", n.text, description)
	}
}
