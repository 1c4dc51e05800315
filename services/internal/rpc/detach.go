package rpc

import (
	"context"
	"sync/atomic"

	"google.golang.org/grpc"
)

type detachKey struct{}

// detachable is a stream that can outlast its handler.
type detachable struct {
	sink     Sink
	end      func(error)
	detached atomic.Bool
}

// Detach lets a stream go on after its handler has returned nil, so that it holds no goroutine while it is idle.
// The stream then lasts until end is called, which must happen once, also when ctx ends, and never during a send.
//
// That is possible only in the gateway's own process. Elsewhere ok is false.
func Detach(ctx context.Context) (end func(error), ok bool) {
	stream, ok := ctx.Value(detachKey{}).(*detachable)
	if !ok || !stream.detached.CompareAndSwap(false, true) {
		return nil, false
	}
	return stream.end, true
}

// Acknowledge tells the gateway that a stream has begun, before it waits for its first message. Until then the stream
// holds one of the few slots of its service's queue.
func Acknowledge(ctx context.Context) {
	// Both fail only if the stream has begun already, or has ended.
	if stream, local := ctx.Value(detachKey{}).(*detachable); local {
		_ = stream.sink.Open()
	} else {
		_ = grpc.SendHeader(ctx, nil)
	}
}
