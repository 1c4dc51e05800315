package calls

import (
	"context"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/gateway/internal/tokens"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Sink takes what a stream sends, one message at a time.
type Sink interface {
	// Open tells the caller that the stream has begun. A service need not call it.
	Open() error
	Send(message *Encoded) error
}

// stream is what a stream holds while it is open.
type stream struct {
	ctx     context.Context
	end     context.CancelCauseFunc
	request proto.Message
	token   *tokens.Hold
	// release takes the stream out of the limits' count. It is nil until the stream is admitted.
	release func()

	router  *Router
	method  *Method
	sink    Sink
	from    netip.Addr
	canWait bool
	// format is nil if the messages are sent as protobuf.
	format *Format
	// endSlot is nil once the stream has begun: making its first message is work like a call's.
	endSlot func()
}

func (s *stream) Open() error {
	s.begun()
	return s.sink.Open()
}

func (s *stream) begun() {
	if s.endSlot != nil {
		s.endSlot()
		s.endSlot = nil
	}
}

// Send passes a message on once the stream's token is known to be valid.
func (s *stream) Send(message proto.Message) error {
	encoded, err := s.router.shared.encode(s.method, message)
	if err != nil {
		return fmt.Errorf("encode a message: %w", err)
	}
	bytes := encoded.Proto
	if s.format != nil {
		if bytes, err = encoded.Text(s.format); err != nil {
			return fmt.Errorf("encode a message as JSON: %w", err)
		}
	}
	pause := s.pauseFor(message, len(bytes))
	s.begun()
	if err := throttle.Wait(s.ctx, pause); err != nil {
		return err
	}
	if err := s.token.Await(s.ctx); err != nil {
		return err
	}
	return s.sink.Send(encoded)
}

// Stream forwards a stream, until it ends, its token is revoked or the gateway stops.
func (r *Router) Stream(ctx context.Context, call Call, sink Sink) error {
	ended := make(chan error, 1)
	ctx, end := context.WithCancelCause(ctx)
	r.StartStream(ctx, end, call, sink, func(err error) { ended <- err })
	return <-ended
}

// StartStream is Stream for a caller that need not wait. It calls ended at the stream's end, and returns before that
// if the service has detached the stream. end cancels ctx, which is the stream's alone.
//
// Its frame stays on the stack of each idle stream that is not detached. Go halves that stack to 8 KiB only while all
// frames on it take less than 3,296 bytes, so the work is done in functions that return.
func (r *Router) StartStream(ctx context.Context, end context.CancelCauseFunc, call Call, sink Sink, ended func(error)) {
	s := &stream{ctx: ctx, end: end, router: r, method: call.Method, sink: sink, from: call.From, format: call.Format}
	if call.JSON && s.format == nil {
		s.format = jsonFormat
	}
	finish := func(err error) {
		err = s.explain(err)
		r.close(s)
		ended(err)
	}
	if err := r.open(s, &call); err != nil {
		finish(err)
		return
	}
	call.Method.forwarder.Stream(s.ctx, s.request, call.Method.newReply(false), s, finish)
}

// open counts as a call until the stream is admitted.
func (r *Router) open(s *stream, call *Call) (err error) {
	defer r.metrics.record(s.ctx, call.Method, time.Now(), &err)
	if !r.streams.add(s) {
		return refusal.ShuttingDown()
	}
	releaseCall, err := r.limits.Call(call.From)
	if err != nil {
		return err
	}
	defer releaseCall()
	if s.request, err = r.read(call); err != nil {
		return err
	}
	var caller identity.Caller
	if call.Token != "" {
		caller, s.token, err = r.tokens.Hold(s.ctx, call.Token, s.end)
	}
	if s.ctx, err = r.admit(s.ctx, *call, caller, err); err != nil {
		return err
	}
	if s.release, err = r.limits.Stream(call.From, caller.AccountID); err != nil {
		return err
	}
	s.canWait = canWait(call.Method, caller)
	s.endSlot, err = r.schedule(s.ctx, call, caller)
	return err
}

func (r *Router) close(s *stream) {
	s.begun()
	s.end(nil)
	s.token.Release()
	if s.release != nil {
		s.release()
	}
	r.streams.remove(s)
}

// explain prefers the refusal with which the gateway ended the stream to the service's report of a cancellation.
func (s *stream) explain(err error) error {
	if cause := context.Cause(s.ctx); cause != nil {
		if _, isRefusal := status.FromError(cause); isRefusal {
			return cause
		}
	}
	return err
}

// openStreams is what a stopping gateway must end. A context.AfterFunc for each stream would cost a kilobyte.
type openStreams struct {
	mu  sync.Mutex
	all map[*stream]struct{} // nil once they have been ended
}

func (o *openStreams) add(s *stream) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.all != nil {
		o.all[s] = struct{}{}
	}
	return o.all != nil
}

func (o *openStreams) remove(s *stream) {
	o.mu.Lock()
	defer o.mu.Unlock()
	delete(o.all, s)
}

func (o *openStreams) endAll() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for s := range o.all {
		s.end(refusal.ShuttingDown())
	}
	o.all = nil
}
