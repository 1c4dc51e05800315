package api

import (
	"bytes"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/otys-online/otys/services/gateway/internal/calls"
)

var lineEnd = []byte{'\n'}

var oneLine = &calls.Format{Encode: func(message *calls.Encoded) ([]byte, error) {
	text, err := message.JSON()
	return slices.Concat(text, lineEnd), err
}}

// serveLines answers a stream with a line for each message. If it breaks off, its last line has the error.
func (h *HTTP) serveLines(w http.ResponseWriter, r *http.Request, call calls.Call) {
	call.Format = oneLine
	if err := h.writeLines(w, r, call); err != nil {
		refusal := &errorBody{}
		h.Refuse(refusal, r, err)
		_ = flush(w, slices.Concat([]byte(`{"error":`), refusal.Bytes(), []byte("}\n"))) // It fails only if the client has gone.
	}
}

// writeLines sends each message of a stream in the call's Format. It returns an error that comes too late for an HTTP status.
func (h *HTTP) writeLines(w http.ResponseWriter, r *http.Request, call calls.Call) error {
	sink := &lineSink{to: w, format: call.Format, longestSilence: h.longestSilence}
	sink.mu.Lock()
	sink.silence = time.AfterFunc(h.longestSilence, func() { _ = sink.write(lineEnd) }) // The request ends if the client has gone.
	sink.mu.Unlock()

	err := h.router.Stream(r.Context(), call, sink)
	if err == nil {
		err = sink.Open() // A stream may end without a message.
	}
	if begun := sink.end(); begun {
		return err
	}
	h.Refuse(w, r, err)
	return nil
}

// lineSink writes a stream's lines, and an empty one now and then, so that proxies and clients can tell quiet from dead.
type lineSink struct {
	to             http.ResponseWriter
	format         *calls.Format
	longestSilence time.Duration

	mu           sync.Mutex
	silence      *time.Timer
	begun, ended bool
}

func (s *lineSink) Open() error { return s.write(nil) }

func (s *lineSink) Send(message *calls.Encoded) error {
	text, err := message.Text(s.format)
	if err != nil {
		return err
	}
	return s.write(text)
}

func (s *lineSink) write(text []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended {
		return http.ErrAbortHandler
	}
	if !s.begun {
		s.begun = true
		s.to.Header().Set("Content-Type", "application/x-ndjson")
		// nginx would hold lines back until its buffer is full.
		s.to.Header().Set("X-Accel-Buffering", "no")
	}
	s.silence.Reset(s.longestSilence)
	return flush(s.to, text)
}

// end leaves the reply to the handler alone.
func (s *lineSink) end() (begun bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = true
	s.silence.Stop()
	return s.begun
}

func flush(w http.ResponseWriter, text []byte) error {
	if _, err := w.Write(text); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}

// errorBody keeps the JSON of a refusal, which Connect gives only to a ResponseWriter.
type errorBody struct{ bytes.Buffer }

func (*errorBody) Header() http.Header { return http.Header{} }
func (*errorBody) WriteHeader(int)     {}
