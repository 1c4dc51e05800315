// Package otlptest receives spans as an OpenTelemetry collector does.
package otlptest

import (
	"bytes"
	"context"
	"encoding/hex"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
)

// Receiver keeps the spans that it is sent until the test ends.
type Receiver struct {
	collector.UnimplementedTraceServiceServer
	// Env has the variables that make a server send its spans here, and soon.
	Env []string

	mu     sync.Mutex
	traces map[string][]string
	// sent is all that was received, in its binary form.
	sent []byte
}

// OverHTTP starts a receiver for OTLP's default protocol.
func OverHTTP(t testing.TB) *Receiver {
	r := &Receiver{traces: map[string][]string{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		var spans collector.ExportTraceServiceRequest
		body, err := io.ReadAll(request.Body)
		if err != nil || request.URL.Path != "/v1/traces" || proto.Unmarshal(body, &spans) != nil {
			http.Error(w, "these are no spans", http.StatusBadRequest)
			return
		}
		r.keep(&spans)
	}))
	t.Cleanup(server.Close)
	r.Env = variables(server.URL)
	return r
}

// OverGRPC starts a receiver for OTLP over gRPC.
func OverGRPC(t testing.TB) *Receiver {
	r := &Receiver{traces: map[string][]string{}}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer()
	collector.RegisterTraceServiceServer(server, r)
	go func() { _ = server.Serve(listener) }() // It ends when it is stopped.
	t.Cleanup(server.Stop)
	r.Env = append(variables("http://"+listener.Addr().String()), "OTEL_EXPORTER_OTLP_PROTOCOL=grpc")
	return r
}

func variables(endpoint string) []string {
	return []string{"OTEL_EXPORTER_OTLP_ENDPOINT=" + endpoint, "OTEL_METRICS_EXPORTER=none", "OTEL_BSP_SCHEDULE_DELAY=100"}
}

// Export takes spans over gRPC.
func (r *Receiver) Export(_ context.Context, spans *collector.ExportTraceServiceRequest) (*collector.ExportTraceServiceResponse, error) {
	r.keep(spans)
	return &collector.ExportTraceServiceResponse{}, nil
}

func (r *Receiver) keep(request *collector.ExportTraceServiceRequest) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent, _ = proto.MarshalOptions{}.MarshalAppend(r.sent, request) // It was decoded, so it encodes.
	for _, process := range request.GetResourceSpans() {
		service := ""
		for _, attribute := range process.GetResource().GetAttributes() {
			if attribute.GetKey() == "service.name" {
				service = attribute.GetValue().GetStringValue()
			}
		}
		for _, scope := range process.GetScopeSpans() {
			for _, span := range scope.GetSpans() {
				id := hex.EncodeToString(span.GetTraceId())
				// A call's span has its package before its name.
				name := span.GetName()
				if _, method, isCall := strings.Cut(name, ".v1."); isCall {
					name = method
				}
				r.traces[id] = append(r.traces[id], service+": "+name)
			}
		}
	}
}

// HasTrace reports whether one trace has all these spans, each given as "SERVICE: NAME", as often as it is listed.
func (r *Receiver) HasTrace(spans ...string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, trace := range r.traces {
		missing := slices.Clone(spans)
		for _, span := range trace {
			if i := slices.Index(missing, span); i >= 0 {
				missing = slices.Delete(missing, i, i+1)
			}
		}
		if len(missing) == 0 {
			return true
		}
	}
	return false
}

// Mentions reports whether any part of any span has a text.
func (r *Receiver) Mentions(text string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return bytes.Contains(r.sent, []byte(text))
}
