package port

import (
	"net/http"
	"time"
)

// waitingReplyBytes is about what a request holds besides its reply, while that waits to be read.
const waitingReplyBytes = 8 << 10

// BoundReplies holds the replies of an HTTP/2 server to the port's timeout and backlog. A client that stops reading
// one of those stalls no write to its connection, so the connection cannot tell. The timeout resets only that
// request, since a proxy's connection carries other people's too.
func BoundReplies(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := &boundedReply{ResponseWriter: w, client: ClientOf(r.Context())}
		next.ServeHTTP(reply, r)
		if reply.unflushed {
			reply.Flush()
		}
	})
}

type boundedReply struct {
	http.ResponseWriter
	client    *Client
	unflushed bool
}

func (b *boundedReply) Write(p []byte) (int, error) {
	defer b.awaitClient(len(p))()
	b.unflushed = true
	return b.ResponseWriter.Write(p)
}

func (b *boundedReply) Flush() {
	defer b.awaitClient(0)()
	b.unflushed = false
	_ = http.NewResponseController(b.ResponseWriter).Flush() // It fails only if the client has gone.
}

func (b *boundedReply) awaitClient(bytes int) (done func()) {
	b.client.Queue(bytes + waitingReplyBytes)
	// A deadline for each write would cost two messages to the connection's goroutine. One in the past resets at once.
	reset := make(chan struct{})
	stalled := time.AfterFunc(b.client.port.config.Timeout, func() {
		defer close(reset)
		_ = http.NewResponseController(b.ResponseWriter).SetWriteDeadline(time.Unix(1, 0)) // HTTP/2 supports it.
	})
	return func() {
		if !stalled.Stop() {
			<-reset // Nothing may use the writer once its handler has returned.
		}
		b.client.Dequeue(bytes + waitingReplyBytes)
	}
}
