package telemetry

import (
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
		{"TRACES_EXPORTER=zipkin", "", "OTEL_TRACES_EXPORTER"},
		{endpoint + "EXPORTER_OTLP_PROTOCOL=http/json", "", "OTEL_EXPORTER_OTLP_PROTOCOL"},
	} {
		setOnly(t, c.variables)
		protocol, err := protocolFor("TRACES")
		if protocol != c.protocol || (err == nil) != (c.problem == "") || err != nil && !strings.Contains(err.Error(), c.problem) {
			t.Errorf("%q: got %q and %v", c.variables, protocol, err)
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
