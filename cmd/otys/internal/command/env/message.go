package env

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/timestamppb"
)

// fromAPI reads the server's JSON, which may have fields of a later release.
var fromAPI = protojson.UnmarshalOptions{DiscardUnknown: true}

// readMessage reads a message in the API's JSON, or as grpc-js gives it: that differs only in its times.
// What protojson refuses is read field by field, so that an error has the field's whole path.
func readMessage(path string, text json.RawMessage, into protoreflect.Message) error {
	if fromAPI.Unmarshal(text, into.Interface()) == nil {
		return nil
	}
	proto.Reset(into.Interface())
	if moment, ok := into.Interface().(*timestamppb.Timestamp); ok {
		return readTime(path, text, moment)
	}
	var members map[string]json.RawMessage
	if json.Unmarshal(text, &members) != nil || members == nil {
		return mistyped(path, "an object (the API's "+string(into.Descriptor().Name())+")", text)
	}
	known := into.Descriptor().Fields()
	for _, name := range slices.Sorted(maps.Keys(members)) {
		field := known.ByJSONName(name)
		if field == nil {
			field = known.ByTextName(name)
		}
		if field == nil || string(members[name]) == "null" {
			continue
		}
		if err := readField(path+"."+name, members[name], into, field); err != nil {
			return err
		}
	}
	return nil
}

func readField(path string, text json.RawMessage, into protoreflect.Message, field protoreflect.FieldDescriptor) error {
	if !field.IsList() {
		return readValue(path, text, into, field)
	}
	var items []json.RawMessage
	if json.Unmarshal(text, &items) != nil {
		return mistyped(path, "a list", text)
	}
	for i, item := range items {
		if err := readValue(fmt.Sprintf("%s[%d]", path, i), item, into, field); err != nil {
			return err
		}
	}
	return nil
}

// readValue sets a field, or adds one item to its list.
func readValue(path string, text json.RawMessage, into protoreflect.Message, field protoreflect.FieldDescriptor) error {
	switch isMessage := field.Message() != nil && !field.IsMap(); {
	case isMessage && field.IsList():
		return readMessage(path, text, into.Mutable(field).List().AppendMutable().Message())
	case isMessage:
		return readMessage(path, text, into.Mutable(field).Message())
	}
	value := text
	if field.IsList() {
		value = fmt.Appendf(nil, "[%s]", text)
	}
	part := into.New().Interface()
	if fromAPI.Unmarshal(fmt.Appendf(nil, `{%q:%s}`, field.JSONName(), value), part) != nil {
		return mistyped(path, holds(field), text)
	}
	proto.Merge(into.Interface(), part)
	return nil
}

// readTime reads seconds and nanos. By its options, grpc-js gives the seconds as a number, as text, or as a Long of two halves.
func readTime(path string, text json.RawMessage, into *timestamppb.Timestamp) error {
	var plain struct {
		Seconds wholeNumber
		Nanos   int32
	}
	if json.Unmarshal(text, &plain) != nil {
		return mistyped(path, "a time, as RFC 3339 text or as seconds and nanos", text)
	}
	into.Seconds, into.Nanos = int64(plain.Seconds), plain.Nanos
	return nil
}

type wholeNumber int64

func (n *wholeNumber) UnmarshalJSON(text []byte) error {
	var long struct{ Low, High *int32 }
	if json.Unmarshal(text, &long) == nil && long.Low != nil && long.High != nil {
		*n = wholeNumber(*long.High)<<32 | wholeNumber(uint32(*long.Low))
		return nil
	}
	return json.Unmarshal(bytes.Trim(text, `"`), (*int64)(n))
}

// holds says what belongs in a field that is no message.
func holds(field protoreflect.FieldDescriptor) string {
	switch field.Kind() {
	case protoreflect.BoolKind:
		return "true or false"
	case protoreflect.StringKind:
		return "text"
	case protoreflect.EnumKind:
		return "a name or a number of the enum " + string(field.Enum().Name())
	case protoreflect.MessageKind:
		return "an object of texts"
	default:
		return "a whole number of type " + field.Kind().String()
	}
}

func mistyped(path, wanted string, found json.RawMessage) error {
	return badRequest("%s must be %s, not %.60s", path, wanted, found)
}
