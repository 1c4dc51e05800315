package telemetry

import (
	"cmp"
	"context"
	"log/slog"
	"strings"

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
// As the specification asks, a value that is not supported gets a warning and is ignored.
func protocolFor(signal string, log *slog.Logger) string {
	if setting("OTEL_SDK_DISABLED") == "true" {
		return ""
	}
	exporters := setting("OTEL_" + signal + "_EXPORTER")
	wanted := exporters == "" && cmp.Or(setting("OTEL_EXPORTER_OTLP_"+signal+"_ENDPOINT"), setting("OTEL_EXPORTER_OTLP_ENDPOINT")) != ""
	for exporter := range strings.SplitSeq(exporters, ",") {
		switch strings.TrimSpace(exporter) {
		case "otlp":
			wanted = true
		case "", "none":
		case "prometheus":
			log.Warn("ignoring prometheus in OTEL_" + signal + "_EXPORTER; --metrics-listen opens the port for Prometheus")
		default:
			log.Warn("ignoring an exporter in OTEL_"+signal+"_EXPORTER, which takes otlp or none", "exporter", exporter)
		}
	}
	if !wanted {
		return ""
	}
	protocol := cmp.Or(setting("OTEL_EXPORTER_OTLP_"+signal+"_PROTOCOL"), setting("OTEL_EXPORTER_OTLP_PROTOCOL"), overHTTP)
	if protocol != overGRPC && protocol != overHTTP {
		log.Warn("ignoring OTEL_EXPORTER_OTLP_PROTOCOL, which takes "+overGRPC+" or "+overHTTP, "protocol", protocol)
		return overHTTP
	}
	return protocol
}

func spanExporter(ctx context.Context, log *slog.Logger) (trace.SpanExporter, error) {
	switch protocolFor("TRACES", log) {
	case overGRPC:
		return otlptracegrpc.New(ctx)
	case overHTTP:
		return otlptracehttp.New(ctx)
	default:
		return nil, nil
	}
}

func metricExporter(ctx context.Context, log *slog.Logger) (metric.Exporter, error) {
	switch protocolFor("METRICS", log) {
	case overGRPC:
		return otlpmetricgrpc.New(ctx)
	case overHTTP:
		return otlpmetrichttp.New(ctx)
	default:
		return nil, nil
	}
}
