// Command generate turns the reasons in proto/otys/refusals into a Go function for each, and into the types that
// the page's translations must fill. It runs in the repository's root, after pkg/api has been generated.
package main

import (
	"errors"
	"fmt"
	"go/format"
	"log"
	"os"
	"path"
	"regexp"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	refusalsv1 "github.com/otys-online/otys/pkg/api/refusals/v1"
)

const header = "// Code generated from proto/otys/refusals by \"make generate\". DO NOT EDIT.\n\n"

// reason is one message of the package.
type reason struct {
	name     string
	args     []protoreflect.FieldDescriptor
	wordings []*refusalsv1.Wording
}

var (
	wordStart   = regexp.MustCompile(`\B[A-Z]`)
	placeholder = regexp.MustCompile(`\{(\w+)\}`)
)

func (r reason) onTheWire() string { return strings.ToUpper(wordStart.ReplaceAllString(r.name, "_$0")) }

func main() {
	protoregistry.GlobalFiles.RangeFilesByPackage("otys.refusals.v1", func(file protoreflect.FileDescriptor) bool {
		if file == refusalsv1.File_otys_refusals_v1_wording_proto {
			return true
		}
		if err := generate(file); err != nil {
			log.Fatalf("%s: %v", file.Path(), err)
		}
		return true
	})
}

func generate(file protoreflect.FileDescriptor) error {
	reasons, err := reasonsOf(file)
	if err != nil {
		return err
	}
	area := strings.TrimSuffix(path.Base(file.Path()), ".proto")
	goPath, goSource := "services/internal/refusal/"+area+".gen.go", serverSource(reasons)
	if area == "moves" {
		goPath, goSource = "pkg/otys/refusals.gen.go", engineSource(reasons)
	}
	formatted, err := format.Source([]byte(header + goSource))
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(goPath, formatted, 0o644),
		os.WriteFile("services/gateway/web/src/api/refusals/"+area+".gen.ts", []byte(header+pageSource(area, reasons)), 0o644))
}

func reasonsOf(file protoreflect.FileDescriptor) ([]reason, error) {
	var reasons []reason
	for i := range file.Messages().Len() {
		message := file.Messages().Get(i)
		r := reason{name: string(message.Name())}
		for j := range message.Fields().Len() {
			r.args = append(r.args, message.Fields().Get(j))
		}
		if r.wordings, _ = proto.GetExtension(message.Options(), refusalsv1.E_Wording).([]*refusalsv1.Wording); len(r.wordings) == 0 {
			return nil, fmt.Errorf("%s has no wording", r.name)
		}
		for _, wording := range r.wordings {
			for _, named := range placeholder.FindAllStringSubmatch(wording.GetSentence(), -1) {
				if message.Fields().ByName(protoreflect.Name(named[1])) == nil {
					return nil, fmt.Errorf("%s has no field for %s", r.name, named[0])
				}
			}
		}
		reasons = append(reasons, r)
	}
	return reasons, nil
}

func serverSource(reasons []reason) string {
	var source strings.Builder
	source.WriteString("package refusal\n\nimport \"google.golang.org/grpc/codes\"\n")
	for _, r := range reasons {
		var parameters, values string
		for _, arg := range r.args {
			goType := "int"
			if arg.Kind() == protoreflect.StringKind {
				goType = "string"
			}
			parameters += fmt.Sprintf("%s %s, ", arg.JSONName(), goType)
			values += fmt.Sprintf(", %q, %s", arg.Name(), arg.JSONName())
		}
		for _, wording := range r.wordings {
			name := wording.GetName()
			if name == "" {
				name = r.name
			}
			fmt.Fprintf(&source, "\n// %s is %s: %s\nfunc %[1]s(%[4]s) error {\nreturn build(codes.%[5]s, %[2]q, %[3]q%[6]s)\n}\n",
				name, r.onTheWire(), wording.GetSentence(), parameters, codes.Code(wording.GetCode()), values)
		}
	}
	return source.String()
}

// engineSource is plain data, since the engine imports no other package of ours.
func engineSource(reasons []reason) string {
	var source strings.Builder
	for _, r := range reasons {
		fmt.Fprintf(&source, "refuse%s = refusal{%q, %q}\n", r.name, r.onTheWire(), r.wordings[0].GetSentence())
	}
	return "package otys\n\nvar (\n" + source.String() + ")\n"
}

func pageSource(area string, reasons []reason) string {
	var source strings.Builder
	for _, r := range reasons {
		names := "never"
		for _, arg := range r.args {
			names = strings.TrimPrefix(fmt.Sprintf("%s | %q", names, arg.Name()), "never | ")
		}
		fmt.Fprintf(&source, "  %s: %s;\n", r.onTheWire(), names)
	}
	return fmt.Sprintf("/** Each reason, and the names of its arguments. */\nexport interface %sRefusals {\n%s}\n",
		strings.ToUpper(area[:1])+area[1:], source.String())
}
