// Generate reads what "buf build" makes of proto/, and writes the OpenAPI file to the path that it is given.
//
// It describes the gateway's own forms: a POST for every call, a GET for those that only read, streams as lines, and
// Connect's errors. The generators for gRPC-Gateway describe other routes and other errors.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
)

type object = map[string]any

const introduction = "The public calls of an Otys server, as JSON. Replies include zeros and empty lists, and leave out " +
	"messages that are not set. A request with an unknown field is refused. Send a token where a call needs one."

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: buf build --output - | generate FILE")
	}
	if err := generate(os.Stdin, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(input io.Reader, path string) error {
	contracts, err := readContracts(input)
	if err != nil {
		return fmt.Errorf("read the contracts: %w", err)
	}
	text, err := json.MarshalIndent(describe(contracts), "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}

func readContracts(input io.Reader) (contracts []protoreflect.FileDescriptor, err error) {
	data, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	var set descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal(data, &set); err != nil {
		return nil, err
	}
	if len(set.GetFile()) == 0 {
		return nil, io.ErrUnexpectedEOF
	}
	files, err := protodesc.NewFiles(&set)
	if err != nil {
		return nil, err
	}
	for _, listed := range set.GetFile() {
		file, err := files.FindFileByPath(listed.GetName())
		if err != nil {
			return nil, err
		}
		contracts = append(contracts, file)
	}
	return contracts, nil
}

func describe(contracts []protoreflect.FileDescriptor) object {
	var tags []object
	paths, used := object{}, errorSchemas()
	for _, file := range contracts {
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			if strings.HasPrefix(string(service.Name()), "Internal") {
				continue
			}
			tags = append(tags, described(object{"name": service.Name()}, service))
			for j := range service.Methods().Len() {
				method := service.Methods().Get(j)
				paths[fmt.Sprintf("/%s/%s", service.FullName(), method.Name())] = operations(method, used)
			}
		}
	}
	return object{
		"openapi":  "3.1.0",
		"info":     object{"title": "Otys", "version": "1", "description": introduction},
		"servers":  []object{{"url": "/"}},
		"security": []object{{}, {"token": []string{}}},
		"tags":     tags,
		"paths":    paths,
		"components": object{
			"schemas":         used,
			"parameters":      object{"message": wholeRequest},
			"responses":       object{"Refusal": object{"description": "A refusal.", "content": content(jsonType, reference("Error"))}},
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}},
		},
	}
}

// described adds the comment that stands before something in its contract.
func described(to object, what protoreflect.Descriptor) object {
	if text := commentOn(what); text != "" {
		to["description"] = text
	}
	return to
}

func commentOn(what protoreflect.Descriptor) string {
	return strings.TrimSpace(strings.ReplaceAll(what.ParentFile().SourceLocations().ByDescriptor(what).LeadingComments, "\n ", "\n"))
}
