package telemetry

import (
	"net/http"
	"net/http/pprof"
)

// Handle adds /metrics and the profiles under /debug/pprof/. It needs Config.Prometheus, and is for a private port.
func (t *Telemetry) Handle(mux *http.ServeMux) {
	mux.Handle("GET /metrics", t.metrics)
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
}
