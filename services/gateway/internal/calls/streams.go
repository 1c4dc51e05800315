package calls

import (
	"context"
	"sync"
	"time"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/gateway/internal/tokens"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/rpc"
)

// stream is what a stream holds while it is open.
type stream struct {
	ctx     context.Context
	end     context.CancelCauseFunc
	request proto.Message
	token   *tokens.Hold
	// release gives its place back, and is nil until it has one.
	release func()
}

// Stream forwards a stream, until it ends, its token is revoked or the gateway stops.
//
// Its frame stays on the stack of each idle stream. Go halves that stack to 8 KiB only while all frames on it take
// less than 3,296 bytes, so the work is done in functions that return.
func (r *Router) Stream(ctx context.Context, call Call, sink rpc.Sink) error {
	s := &stream{}
	s.ctx, s.end = context.WithCancelCause(ctx)
	defer r.close(s)
	err := r.open(s, &call)
	if err == nil {
		err = call.Method.forwarder.Stream(s.ctx, s.request, call.Method.newReply(call.Readable), sink)
	}
	return s.explain(err)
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
	s.request = call.Method.NewRequest()
	if err := call.Read(s.request); err != nil {
		return err
	}
	var caller identity.Caller
	if call.Token != "" {
		caller, s.token, err = r.tokens.Hold(s.ctx, call.Token, s.end)
	}
	if s.ctx, err = r.admit(s.ctx, *call, caller, err); err != nil {
		return err
	}
	s.release, err = r.limits.Stream(call.From, caller.AccountID)
	return err
}

func (r *Router) close(s *stream) {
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
