package main

import (
	"fmt"
	"log"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// schemas has those of the messages and enums that the public calls use, by their full names.
type schemas object

func reference(name protoreflect.FullName) object {
	return object{"$ref": "#/components/schemas/" + name}
}

func (s schemas) message(message protoreflect.MessageDescriptor) object {
	if message.ParentFile().Package() == "google.protobuf" {
		return s.wellKnown(message)
	}
	if name := string(message.FullName()); s[name] == nil {
		properties := object{}
		// It is entered before its fields, which may lead back to it.
		s[name] = described(object{"type": "object", "properties": properties}, message)
		for i := range message.Fields().Len() {
			field := message.Fields().Get(i)
			schema := described(s.field(field), field)
			if choice := field.ContainingOneof(); choice != nil {
				schema["description"] = strings.TrimSpace(commentOn(field) + "\nAt most one of " + namesIn(choice) + " is set.")
			}
			properties[field.JSONName()] = schema
		}
	}
	return reference(message.FullName())
}

func namesIn(choice protoreflect.OneofDescriptor) string {
	var names []string
	for i := range choice.Fields().Len() {
		names = append(names, choice.Fields().Get(i).JSONName())
	}
	return strings.Join(names, ", ")
}

func (s schemas) wellKnown(message protoreflect.MessageDescriptor) object {
	switch {
	case message.Name() == "Timestamp":
		return object{"type": "string", "format": "date-time"}
	case message.Name() == "FieldMask", message.Name() == "Duration":
		return object{"type": "string"}
	case message.ParentFile().Path() != "google/protobuf/wrappers.proto":
		log.Fatalf("there is no schema for %s yet", message.FullName())
	}
	return s.value(message.Fields().ByName("value"))
}

func (s schemas) field(field protoreflect.FieldDescriptor) object {
	switch {
	case field.IsMap():
		return object{"type": "object", "additionalProperties": s.value(field.MapValue())}
	case field.IsList():
		return object{"type": "array", "items": s.value(field)}
	default:
		return s.value(field)
	}
}

func (s schemas) value(field protoreflect.FieldDescriptor) object {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return s.message(field.Message())
	case protoreflect.EnumKind:
		return s.enum(field.Enum())
	case protoreflect.BoolKind:
		return object{"type": "boolean"}
	case protoreflect.StringKind:
		return object{"type": "string"}
	case protoreflect.BytesKind:
		return object{"type": "string", "contentEncoding": "base64"}
	case protoreflect.FloatKind, protoreflect.DoubleKind:
		return object{"type": "number", "format": field.Kind().String()}
	case protoreflect.Int32Kind, protoreflect.Sint32Kind, protoreflect.Sfixed32Kind:
		return object{"type": "integer", "format": "int32"}
	case protoreflect.Uint32Kind, protoreflect.Fixed32Kind:
		return object{"type": "integer", "format": "uint32"}
	case protoreflect.Uint64Kind, protoreflect.Fixed64Kind:
		return object{"type": "string", "format": "uint64"}
	default:
		// JSON has numbers of 64 bits in quotes, since JavaScript would round them.
		return object{"type": "string", "format": "int64"}
	}
}

func (s schemas) enum(enum protoreflect.EnumDescriptor) object {
	var names []protoreflect.Name
	text := commentOn(enum) + "\n"
	for i := range enum.Values().Len() {
		value := enum.Values().Get(i)
		names = append(names, value.Name())
		text += fmt.Sprintf("\n- `%s`: %s", value.Name(), commentOn(value))
	}
	s[string(enum.FullName())] = object{"type": "string", "enum": names, "description": text}
	return reference(enum.FullName())
}

func errorSchemas() schemas {
	text := func(description string) object { return object{"type": "string", "description": description} }
	record := func(properties object, required ...string) object {
		return object{"type": "object", "properties": properties, "required": required}
	}
	last := record(object{"error": reference("Error")}, "error")
	last["description"] = "The last line of a stream that has failed."
	return schemas{
		"StreamError": last,
		"Error": record(object{
			"code":    text("gRPC's code in lower case, such as not_found."),
			"message": text("A sentence for people."),
			"details": object{"type": "array", "items": reference("ErrorDetail")},
		}, "code"),
		"ErrorDetail": record(object{
			"type":  text("The name of a protobuf message: google.rpc.ErrorInfo."),
			"value": text("That message in base64."),
			"debug": reference("ErrorInfo"),
		}, "type", "value"),
		"ErrorInfo": record(object{
			"reason":   text("A fixed name for programs, such as TABLE_FULL."),
			"domain":   text("Whose reason it is."),
			"metadata": object{"type": "object", "additionalProperties": text("An argument of the reason.")},
		}, "reason"),
	}
}
