package rpc

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/otys-online/otys/services/internal/identity"
)

const (
	// credentialKey holds the calling service's name and the proof of it.
	credentialKey = "otys-service"
	// callerKey holds whom the gateway calls for.
	callerKey = "otys-caller-bin"
)

func credentialOf(secret, service string) string {
	proof := hmac.New(sha256.New, []byte(secret))
	proof.Write([]byte(service))
	return service + " " + hex.EncodeToString(proof.Sum(nil))
}

// signedConn replaces the metadata of each call by a service's credential.
type signedConn struct {
	next       grpc.ClientConnInterface
	credential string
	// forwarding says to pass on the context's caller as well.
	forwarding bool
}

func (c signedConn) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	return c.next.Invoke(c.sign(ctx), method, request, reply, options...)
}

func (c signedConn) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return c.next.NewStream(c.sign(ctx), desc, method, options...)
}

func (c signedConn) sign(ctx context.Context) context.Context {
	signature := metadata.MD{credentialKey: {c.credential}}
	if c.forwarding {
		caller, _ := json.Marshal(identity.From(ctx)) // Its plain fields always encode.
		signature[callerKey] = []string{string(caller)}
	}
	return metadata.NewOutgoingContext(ctx, signature)
}
