package telemetry

import (
	"cmp"
	"context"
	"fmt"

	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetricgrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetrichttp"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/trace"
)

const (
	overGRPC = "grpc"
	overHTTP = "http/protobuf"
)

// protocolFor tells how to export a signal, TRACES or METRICS, or "" for not at all.
// The exporters read the other variables themselves: endpoints, headers, certificates, time-outs.
func protocolFor(signal string) (string, error) {
	exporter := setting("OTEL_" + signal + "_EXPORTER")
	endpoint := cmp.Or(setting("OTEL_EXPORTER_OTLP_"+signal+"_ENDPOINT"), setting("OTEL_EXPORTER_OTLP_ENDPOINT"))
	switch {
	case setting("OTEL_SDK_DISABLED") == "true", exporter == "none", exporter == "" && endpoint == "":
		return "", nil
	case exporter != "" && exporter != "otlp":
		return "", fmt.Errorf("OTEL_%s_EXPORTER is %q, and must be otlp or none", signal, exporter)
	}
	protocol := cmp.Or(setting("OTEL_EXPORTER_OTLP_"+signal+"_PROTOCOL"), setting("OTEL_EXPORTER_OTLP_PROTOCOL"), overHTTP)
	if protocol != overGRPC && protocol != overHTTP {
		return "", fmt.Errorf("OTEL_EXPORTER_OTLP_PROTOCOL is %q, and must be %s or %s", protocol, overGRPC, overHTTP)
	}
	return protocol, nil
}

func spanExporter(ctx context.Context) (trace.SpanExporter, error) {
	switch protocol, err := protocolFor("TRACES"); protocol {
	case overGRPC:
		return otlptracegrpc.New(ctx)
	case overHTTP:
		return otlptracehttp.New(ctx)
	default:
		return nil, err
	}
}

func metricExporter(ctx context.Context) (metric.Exporter, error) {
	switch protocol, err := protocolFor("METRICS"); protocol {
	case overGRPC:
		return otlpmetricgrpc.New(ctx)
	case overHTTP:
		return otlpmetrichttp.New(ctx)
	default:
		return nil, err
	}
}
