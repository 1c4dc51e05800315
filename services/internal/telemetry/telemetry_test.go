package telemetry

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

// setOnly leaves no OTEL_ variable but these.
func setOnly(t *testing.T, variables string) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "OTEL_") {
			t.Setenv(name, "")
		}
	}
	for variable := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv("OTEL_"+name, value)
	}
}

func TestTheStandardVariablesTurnExportOn(t *testing.T) {
	const endpoint = "EXPORTER_OTLP_ENDPOINT=http://collector.invalid "
	for _, c := range []struct{ variables, protocol, problem string }{
		{"", "", ""},
		{"SERVICE_NAME=otys EXPORTER_OTLP_METRICS_ENDPOINT=http://collector.invalid", "", ""},
		{endpoint, overHTTP, ""},
		{"TRACES_EXPORTER=OTLP", overHTTP, ""},
		{endpoint + "EXPORTER_OTLP_PROTOCOL=http/protobuf EXPORTER_OTLP_TRACES_PROTOCOL=grpc", overGRPC, ""},
		{endpoint + "TRACES_EXPORTER=none", "", ""},
		{endpoint + "SDK_DISABLED=true", "", ""},
		{"TRACES_EXPORTER=console,otlp", overHTTP, "console"},
		{"TRACES_EXPORTER=zipkin", "", "OTEL_TRACES_EXPORTER"},
		{endpoint + "EXPORTER_OTLP_PROTOCOL=http/json", overHTTP, "OTEL_EXPORTER_OTLP_PROTOCOL"},
	} {
		setOnly(t, c.variables)
		var log strings.Builder
		protocol := protocolFor("TRACES", slog.New(slog.NewTextHandler(&log, nil)))
		if protocol != c.protocol || (log.Len() == 0) != (c.problem == "") || !strings.Contains(log.String(), c.problem) {
			t.Errorf("%q: got %q and %s", c.variables, protocol, &log)
		}
	}
}

func TestWhenOffNothingIsAddedToACall(t *testing.T) {
	setOnly(t, "")
	off, err := Start(t.Context(), Config{})
	if err != nil {
		t.Fatal(err)
	}
	if len(off.ServerOptions())+len(off.DialOptions())+len(off.stops) > 0 {
		t.Errorf("got %+v", off)
	}
}

func TestAMalformedAttributeGetsAWarningWithoutAnExporter(t *testing.T) {
	setOnly(t, "RESOURCE_ATTRIBUTES=malformed")
	var log strings.Builder
	if _, err := Start(t.Context(), Config{Log: slog.New(slog.NewTextHandler(&log, nil))}); err != nil || !strings.Contains(log.String(), "OTEL_RESOURCE_ATTRIBUTES") {
		t.Errorf("got %v and the log %q", err, &log)
	}
}

func TestUnsupportedValuesGetAWarningAndStopNothing(t *testing.T) {
	setOnly(t, "METRICS_EXPORTER=prometheus TRACES_EXPORTER=console RESOURCE_ATTRIBUTES=malformed,team=blue")
	var log strings.Builder
	started, err := Start(t.Context(), Config{Prometheus: true, Log: slog.New(slog.NewTextHandler(&log, nil))})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"--metrics-listen", "console", "OTEL_RESOURCE_ATTRIBUTES"} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("the log lacks %s:\n%s", want, &log)
		}
	}
	scraped := httptest.NewRecorder()
	started.metrics.ServeHTTP(scraped, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	if !strings.Contains(scraped.Body.String(), `team="blue"`) {
		t.Error("the well-formed attribute was dropped")
	}
}
