// Package telemetry sets up OpenTelemetry from the standard OTEL_ variables.
//
// Services use the global tracer and meter, which do nothing until Start installs real ones.
package telemetry

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	otelprometheus "go.opentelemetry.io/otel/exporters/prometheus"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/resource"
	"go.opentelemetry.io/otel/sdk/trace"

	"github.com/otys-online/otys/services/internal/ids"
)

// Config describes the process.
type Config struct {
	// ServiceName is used unless OTEL_SERVICE_NAME is set.
	ServiceName string
	// Prometheus says whether to keep metrics for scraping.
	Prometheus bool
	Log        *slog.Logger
}

// Telemetry is the running exporters of a process.
type Telemetry struct {
	tracing bool
	metrics http.Handler
	stops   []func(context.Context) error
}

// Start installs the global providers that the environment and the Config ask for, and no others.
func Start(ctx context.Context, config Config) (*Telemetry, error) {
	t := &Telemetry{}
	spans, err := spanExporter(ctx, config.Log)
	if err != nil {
		config.Log.Warn("traces will not be exported", "error", err)
		spans = nil
	}
	readers, err := t.metricReaders(ctx, config)
	if err != nil {
		return nil, err
	}
	process, err := resource.New(ctx,
		resource.WithAttributes(
			attribute.String("service.name", config.ServiceName),
			attribute.String("service.instance.id", ids.New()),
		),
		resource.WithTelemetrySDK(), resource.WithHost(), resource.WithFromEnv())
	if err != nil {
		config.Log.Warn("ignoring part of OTEL_RESOURCE_ATTRIBUTES", "error", err)
	}
	if spans == nil && len(readers) == 0 {
		return t, nil
	}

	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) {
		config.Log.Warn("OpenTelemetry reported an error", "error", err)
	}))
	if spans != nil {
		provider := trace.NewTracerProvider(trace.WithResource(process), trace.WithBatcher(spans))
		otel.SetTracerProvider(provider)
		otel.SetTextMapPropagator(propagation.TraceContext{})
		t.tracing = true
		t.stops = append(t.stops, provider.Shutdown)
	}
	if len(readers) > 0 {
		provider := metric.NewMeterProvider(append(readers, metric.WithResource(process))...)
		otel.SetMeterProvider(provider)
		t.stops = append(t.stops, provider.Shutdown)
	}
	return t, nil
}

func (t *Telemetry) metricReaders(ctx context.Context, config Config) ([]metric.Option, error) {
	var readers []metric.Option
	pushed, err := metricExporter(ctx, config.Log)
	if err != nil {
		config.Log.Warn("metrics will not be pushed", "error", err)
	} else if pushed != nil {
		readers = append(readers, metric.WithReader(metric.NewPeriodicReader(pushed)))
	}
	if config.Prometheus {
		registry := prometheus.NewRegistry()
		registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
		scraped, err := otelprometheus.New(otelprometheus.WithRegisterer(registry), otelprometheus.WithoutScopeInfo())
		if err != nil {
			return nil, fmt.Errorf("set up the metrics for Prometheus: %w", err)
		}
		readers = append(readers, metric.WithReader(scraped))
		t.metrics = promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
	}
	return readers, nil
}

// Stop exports what is still waiting.
func (t *Telemetry) Stop(ctx context.Context) error {
	var errs []error
	for _, stop := range t.stops {
		errs = append(errs, stop(ctx))
	}
	return errors.Join(errs...)
}

// setting reads an OTEL_ variable whose value is a keyword.
func setting(name string) string {
	return strings.ToLower(strings.TrimSpace(os.Getenv(name)))
}
