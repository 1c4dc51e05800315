package main

import (
	"fmt"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/otys-online/otys/services/gateway/internal/query"
)

const jsonType = "application/json"

var wholeRequest = object{
	"name": "message", "in": "query", "schema": object{"type": "string"},
	"description": "The whole request as JSON, instead of the other parameters.",
}

// operations describes a method's POST, and its GET if it has one.
func operations(method protoreflect.MethodDescriptor, used schemas) object {
	post := operation(method, "", replies(method, used))
	post["requestBody"] = object{"required": true, "content": content(jsonType, used.message(method.Input()))}
	options, _ := method.Options().(*descriptorpb.MethodOptions)
	if options.GetIdempotencyLevel() != descriptorpb.MethodOptions_NO_SIDE_EFFECTS && !method.IsStreamingServer() {
		return object{"post": post}
	}

	responses := replies(method, used)
	if !method.IsStreamingServer() {
		responses["304"] = object{"description": "The reply still has the ETag in If-None-Match."}
	}
	var parameters []object
	for _, parameter := range query.Parameters(method.Input()) {
		parameters = append(parameters, described(object{"name": parameter.Name, "in": "query", "schema": used.field(parameter.Field)}, parameter.Field))
	}
	get := operation(method, "_ByGet", responses)
	get["parameters"] = append(parameters, object{"$ref": "#/components/parameters/message"})
	return object{"post": post, "get": get}
}

func operation(method protoreflect.MethodDescriptor, suffix string, responses object) object {
	service := method.Parent().Name()
	return described(object{
		"operationId": fmt.Sprintf("%s_%s%s", service, method.Name(), suffix),
		"summary":     method.Name(),
		"tags":        []any{service},
		"responses":   responses,
	}, method)
}

func replies(method protoreflect.MethodDescriptor, used schemas) object {
	reply := used.message(method.Output())
	success := object{"description": "The reply.", "content": content(jsonType, reply)}
	if method.IsStreamingServer() {
		success = object{
			"description": "One object a line, as each happens. Empty lines keep the connection alive.",
			"content":     content("application/x-ndjson", object{"anyOf": []object{reply, reference("StreamError")}}),
		}
	}
	return object{"200": success, "default": object{"$ref": "#/components/responses/Refusal"}}
}

func content(mediaType string, schema object) object {
	return object{mediaType: object{"schema": schema}}
}
