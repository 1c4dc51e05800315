package client

import (
	"context"
	"errors"
	"io"
	"iter"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// Watch is a streaming method of one of the client's services, such as Tables.WatchTable.
type Watch[Request, Reply any] = func(context.Context, *Request, ...grpc.CallOption) (grpc.ServerStreamingClient[Reply], error)

// Follow yields a stream's messages, and opens it again whenever the connection or the server fails.
// It stops when the server ends the stream, or after yielding an error that another try would not mend.
// The request is sent anew each time, so the loop's body may update it.
func Follow[Request, Reply any](
	ctx context.Context, c *Client, watch Watch[Request, Reply], request *Request,
) iter.Seq2[*Reply, error] {
	return func(yield func(*Reply, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var wait pauses
		for {
			stream, err := watch(ctx, request)
			for err == nil {
				var reply *Reply
				if reply, err = stream.Recv(); err == nil {
					if !yield(reply, nil) {
						return
					}
					wait = pauses{}
				}
			}
			switch {
			case errors.Is(err, io.EOF):
				return
			case ctx.Err() != nil:
				err = ctx.Err()
			case passing(err):
				err = c.caller.pause(ctx, &wait, err)
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// FollowMatch yields a match's updates until its last view. It resumes after the last version seen,
// so that no entry is missed or repeated.
func (c *Client) FollowMatch(
	ctx context.Context, request *rulesv1.WatchMatchRequest,
) iter.Seq2[*rulesv1.WatchMatchResponse, error] {
	return func(yield func(*rulesv1.WatchMatchResponse, error) bool) {
		request := proto.CloneOf(request)
		for update, err := range Follow(ctx, c, c.Matches.WatchMatch, request) {
			request.AfterVersion = wrapperspb.Int32(update.GetView().GetVersion())
			if !yield(update, err) {
				return
			}
		}
	}
}
