package gamefile

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/otys-online/otys/pkg/otys"
)

// fieldNames lists the names that an object of this type has. It is nil for one whose names are free.
func fieldNames(t reflect.Type) (names []string) {
	switch {
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(names, name)
		}
	case t.Elem() == reflect.TypeFor[otys.DiverTile]():
		for diver := range otys.Diver(otys.Divers) {
			names = append(names, diver.String())
		}
	}
	return names
}

// isOptional holds for what the engine leaves out when it writes a file, and for two fields whose absence is plain.
func isOptional(t reflect.Type, index int) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	tag := t.Field(index).Tag.Get("json")
	return strings.Contains(tag, ",omit") || tag == "tie_breaks" || tag == "designer_variant"
}

// object fills a struct or a map.
func (d *decoder) object(n *node, path string, dst reflect.Value) {
	names := fieldNames(dst.Type())
	seen := map[string]int{}
	for _, m := range n.members {
		index, field := slices.Index(names, m.name), join(path, printable(m.name))
		switch {
		case index < 0 && names != nil:
			d.unknownField(m, path, names, seen)
			continue
		case seen[m.name] != 0:
			d.add(m.line, otys.Problem{Field: field, Reason: "is given twice; the first is on line " + strconv.Itoa(seen[m.name]), Code: "duplicate"})
			continue
		}
		seen[m.name], d.lines[field] = m.line, m.line
		if m.value.kind != nullNode || !isOptional(dst.Type(), index) {
			d.member(m, field, dst, index)
		}
	}
	for index, name := range names {
		if field := join(path, name); seen[name] == 0 && !d.unread[field] && !isOptional(dst.Type(), index) {
			d.fail(d.lines[path], field, "missing", "is missing")
		}
	}
}

func (d *decoder) member(m member, field string, dst reflect.Value, index int) {
	if dst.Kind() == reflect.Struct {
		d.decode(m.value, field, dst.Field(index))
		return
	}
	if dst.IsNil() {
		dst.Set(reflect.MakeMap(dst.Type()))
	}
	value := reflect.New(dst.Type().Elem()).Elem()
	d.decode(m.value, field, value)
	dst.SetMapIndex(reflect.ValueOf(m.name), value)
}

func (d *decoder) unknownField(m member, path string, names []string, seen map[string]int) {
	if d.ignoreUnknown {
		return
	}
	if d.found >= maxProblems {
		d.found++
		return
	}
	d.fail(m.line, join(path, printable(m.name)), "unknown", "is not a known field; %s", otys.Suggest(m.name, names))
	// The field that was meant is not reported as missing too.
	if meant, ok := otys.Nearest(m.name, names); ok && seen[meant] == 0 {
		d.unread[join(path, meant)] = true
	}
}

// printable makes a field's name short and safe to print.
func printable(name string) string {
	const most = 40
	if runes := []rune(name); len(runes) > most {
		name = string(runes[:most]) + "…"
	}
	if name == "" {
		return `""`
	}
	return strings.Trim(strconv.Quote(name), `"`)
}
