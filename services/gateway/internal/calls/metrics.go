package calls

import (
	"context"
	"errors"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

type metrics struct {
	duration metric.Float64Histogram
	// succeeded has each method's labels for the usual outcome, made once.
	succeeded map[*Method][]metric.RecordOption
}

func newMetrics(methods map[string]*Method, limits *throttle.Limits, strain *throttle.Strain) (*metrics, error) {
	meter := otel.Meter("otys/gateway")
	duration, err := meter.Float64Histogram("otys.call.duration", metric.WithUnit("s"),
		metric.WithDescription("Time to answer a public call, or to admit a stream."),
		metric.WithExplicitBucketBoundaries(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10))
	gauge := func(name, description string, read func() int64) {
		_, gaugeErr := meter.Int64ObservableGauge(name, metric.WithDescription(description),
			metric.WithInt64Callback(func(_ context.Context, observer metric.Int64Observer) error {
				observer.Observe(read())
				return nil
			}))
		err = errors.Join(err, gaugeErr)
	}
	gauge("otys.connections.open", "Connections to the public port.", limits.Connections)
	gauge("otys.streams.open", "Public streams.", limits.Streams)
	gauge("otys.calls.open", "Public calls in progress.", limits.Calls)
	gauge("otys.strain", "1 while work that can wait is refused.", func() int64 {
		if strain.High() {
			return 1
		}
		return 0
	})

	m := &metrics{duration: duration, succeeded: map[*Method][]metric.RecordOption{}}
	for _, method := range methods {
		m.succeeded[method] = labels(method, codes.OK)
	}
	return m, err
}

// record is deferred by each call.
func (m *metrics) record(ctx context.Context, method *Method, began time.Time, err *error) {
	options := m.succeeded[method]
	if *err != nil {
		options = labels(method, status.Code(*err))
	}
	m.duration.Record(ctx, time.Since(began).Seconds(), options...)
}

func labels(method *Method, code codes.Code) []metric.RecordOption {
	name := string(method.Descriptor.Parent().Name()) + "/" + string(method.Descriptor.Name())
	return []metric.RecordOption{metric.WithAttributes(attribute.String("method", name), attribute.String("code", code.String()))}
}
