package gateway_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/services/internal/rpc"
)

func gzipped(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	must(writer.Write([]byte(text)))
	writer.Close()
	return packed.String()
}

func TestJSONAsCurlSendsIt(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	asJSON := headers{"Content-Type": "application/json"}
	for _, c := range []struct {
		name, body string
		with       headers
		status     int
		reason     string
	}{
		{"no Connect header", `{"pageSize": 5}`, asJSON, 200, ""},
		{"the proto's own names", `{"page_size": "5"}`, asJSON, 200, ""},
		{"a charset", `{}`, headers{"Content-Type": "Application/JSON; charset=UTF-8"}, 200, ""},
		{"curl -d without a type", `{}`, headers{"Content-Type": "application/x-www-form-urlencoded"}, 200, ""},
		{"no body", ``, nil, 200, ""},
		{"a byte-order mark", "\uFEFF{}", asJSON, 200, ""},
		{"gzip", gzipped(`{}`), headers{"Content-Encoding": "gzip"}, 200, ""},
		{"cut short", `{"pageSize":`, asJSON, 400, "MALFORMED_REQUEST"},
		{"a mistyped field", `{"pageSise": 5}`, asJSON, 400, "MALFORMED_REQUEST"},
		{"a wrong type", `{"pageSize": []}`, asJSON, 400, "MALFORMED_REQUEST"},
		{"not UTF-8", "{\"accountId\": \"\xff\"}", asJSON, 400, "MALFORMED_REQUEST"},
		{"not protobuf", "\xff\xff", headers{"Content-Type": "application/proto"}, 400, "MALFORMED_REQUEST"},
		{"another format", `<a/>`, headers{"Content-Type": "application/xml"}, 400, "MALFORMED_REQUEST"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := post(t, s.URL+listMatches, c.body, c.with)
			got.want(t, c.status, c.reason)
			if matches, isList := got.field("matches").([]any); c.status == 200 && (!isList || len(matches) > 0 || got.field("nextPageToken") != "") {
				t.Errorf("the reply lacks its empty list or string: %s", got.body)
			}
		})
	}
	if got := post(t, s.URL+listMatches, `{"pageSise": 5}`, nil); !strings.Contains(got.field("message").(string), "pageSise") {
		t.Errorf("the refusal does not name the field: %s", got.body)
	}
	send(t, http.MethodPut, s.URL+listMatches, nil, nil).want(t, 400, "MALFORMED_REQUEST")
	post(t, s.URL+watchMatch, ``, headers{"Content-Type": "application/proto"}).want(t, 400, "MALFORMED_REQUEST")
	post(t, s.URL+"/otys.rules.v1.MatchService/Cheat", `{}`, nil).want(t, 501, "UNKNOWN_METHOD")
}

// eachMethod visits the methods of all our gRPC services.
func eachMethod(visit func(protoreflect.MethodDescriptor)) {
	for file := range protoregistry.GlobalFiles.RangeFiles {
		for i := 0; strings.HasPrefix(string(file.Package()), "otys.") && i < file.Services().Len(); i++ {
			for methods, j := file.Services().Get(i).Methods(), 0; j < methods.Len(); j++ {
				visit(methods.Get(j))
			}
		}
	}
}

func TestInternalMethodsCannotBeReached(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	tab := openSocket(t, s.URL, nil)
	tried := 0
	eachMethod(func(method protoreflect.MethodDescriptor) {
		if !strings.HasPrefix(string(method.Parent().Name()), "Internal") {
			return
		}
		tried++
		path := rpc.Path(method)
		servertest.WantRefusal(t, s.Conn.Invoke(s.Operator(), path, &emptypb.Empty{}, &emptypb.Empty{}), codes.Unimplemented, "UNKNOWN_METHOD")
		post(t, s.URL+path, `{}`, headers{"Authorization": "Bearer " + s.OperatorToken()}).want(t, 501, "UNKNOWN_METHOD")
		tab.open(tried, path, `{}`)
		tab.wantEnd(tried, "UNKNOWN_METHOD")
	})
	if tried == 0 {
		t.Fatal("found no internal method to try")
	}
}

func TestReflectionShowsThePublicServicesAlone(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	stream := must(grpc_reflection_v1.NewServerReflectionClient(s.Conn).ServerReflectionInfo(t.Context(), grpc.WaitForReady(true)))
	ask := func(request *grpc_reflection_v1.ServerReflectionRequest) *grpc_reflection_v1.ServerReflectionResponse {
		if err := stream.Send(request); err != nil {
			t.Fatal(err)
		}
		return must(stream.Recv())
	}
	listed := ask(&grpc_reflection_v1.ServerReflectionRequest{
		MessageRequest: &grpc_reflection_v1.ServerReflectionRequest_ListServices{},
	}).GetListServicesResponse().GetService()
	eachMethod(func(method protoreflect.MethodDescriptor) {
		name := string(method.Parent().FullName())
		isListed := slices.ContainsFunc(listed, func(service *grpc_reflection_v1.ServiceResponse) bool { return service.GetName() == name })
		isDescribed := ask(&grpc_reflection_v1.ServerReflectionRequest{
			MessageRequest: &grpc_reflection_v1.ServerReflectionRequest_FileContainingSymbol{FileContainingSymbol: name},
		}).GetFileDescriptorResponse() != nil
		if public := !strings.Contains(name, ".Internal"); isListed != public || isDescribed != public {
			t.Errorf("%s: listed %t, described %t", name, isListed, isDescribed)
		}
	})
	if err := stream.CloseSend(); err != nil {
		t.Fatal(err)
	}
}

func TestProbes(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	s.AwaitReady()
	for path, status := range map[string]int{"/healthz": 200, "/readyz": 200, "/debug/pprof/heap.pb": 404} {
		if got := get(t, s.URL+path, nil); got.status != status {
			t.Errorf("%s: %d %s", path, got.status, got.body)
		}
	}
	if got := get(t, s.URL+"/metrics", nil); strings.Contains(got.body, "go_goroutines") {
		t.Error("the public port shows metrics")
	}
}
