// Package query reads a request from the query of a URL, as a person types it: ?players=2&line.matchId=abc.
package query

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// These follow a parameter's name.
var (
	errNeedsJSON = errors.New("does not fit in a query; give the whole request as message=JSON")
	errRepeated  = errors.New("is given twice")
	errNotUTF8   = errors.New("is not UTF-8")
)

// Parameter is a field that a query can set. A list's is given once for each item.
type Parameter struct {
	// Name is the field's name in JSON, after those of the messages around it and a dot.
	Name  string
	Field protoreflect.FieldDescriptor
}

// Parameters lists a request's. Maps and lists of messages have none.
func Parameters(request protoreflect.MessageDescriptor) []Parameter {
	return parametersOf(request, "", nil)
}

func parametersOf(message protoreflect.MessageDescriptor, prefix string, around []protoreflect.FullName) (all []Parameter) {
	if slices.Contains(around, message.FullName()) {
		return nil
	}
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		if isPlain(field) {
			all = append(all, Parameter{prefix + field.JSONName(), field})
		} else if field.Cardinality() != protoreflect.Repeated {
			all = append(all, parametersOf(field.Message(), prefix+field.JSONName()+".", append(around, message.FullName()))...)
		}
	}
	return all
}

// isPlain reports whether JSON writes a field's values without braces, as it does times and wrapped values.
func isPlain(field protoreflect.FieldDescriptor) bool {
	return field.Message() == nil || field.Message().ParentFile().Package() == "google.protobuf"
}

// ToJSON returns the request in JSON, whose reader is left to check the values.
func ToJSON(query url.Values, request protoreflect.MessageDescriptor) ([]byte, error) {
	object := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if err := set(object, request, name, query[name]); err != nil {
			return nil, fmt.Errorf("the parameter %.64q %w", name, err)
		}
	}
	return json.Marshal(object)
}

func set(object map[string]any, message protoreflect.MessageDescriptor, path string, texts []string) error {
	name, rest, nested := strings.Cut(path, ".")
	field := message.Fields().ByJSONName(name)
	if field == nil {
		field = message.Fields().ByTextName(name)
	}
	switch {
	case field == nil, nested && isPlain(field):
		return fmt.Errorf("is unknown; %s has %s", message.Name(), namesIn(message))
	case isPlain(field):
		return setPlain(object, field, texts)
	case field.Cardinality() == protoreflect.Repeated:
		return errNeedsJSON
	case !nested:
		return fmt.Errorf("needs a dot and one of %s", namesIn(field.Message()))
	}
	inner, begun := object[field.JSONName()].(map[string]any)
	if !begun {
		inner = map[string]any{}
		object[field.JSONName()] = inner
	}
	return set(inner, field.Message(), rest, texts)
}

func setPlain(object map[string]any, field protoreflect.FieldDescriptor, texts []string) error {
	if object[field.JSONName()] != nil || len(texts) > 1 && !field.IsList() {
		return errRepeated
	}
	var values []any
	for _, text := range texts {
		if !utf8.ValidString(text) {
			return errNotUTF8
		}
		values = append(values, valueOf(field, text))
	}
	if field.IsList() {
		object[field.JSONName()] = values
	} else {
		object[field.JSONName()] = values[0]
	}
	return nil
}

// valueOf leaves most values as text, since protobuf's JSON takes numbers in quotes.
func valueOf(field protoreflect.FieldDescriptor, text string) any {
	isBool := field.Kind() == protoreflect.BoolKind || field.Message() != nil && field.Message().Name() == "BoolValue"
	if truth, err := strconv.ParseBool(text); err == nil && isBool {
		return truth
	}
	if number, err := strconv.Atoi(text); err == nil && field.Enum() != nil {
		return number
	}
	return text
}

func namesIn(message protoreflect.MessageDescriptor) string {
	if message.Fields().Len() == 0 {
		return "no fields"
	}
	var names []string
	for i := range message.Fields().Len() {
		names = append(names, message.Fields().Get(i).JSONName())
	}
	return strings.Join(names, ", ")
}
