package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/pkg/client"
)

const (
	echoFlag = "serve-echo"
	// echoWindow is fixed, so that gRPC spends nothing on measuring the link.
	echoWindow = 1 << 20
)

// serveEcho is the floor: grpc-go with a handler that returns what it gets.
func serveEcho(ctx context.Context) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server := grpc.NewServer(grpc.StaticStreamWindowSize(echoWindow), grpc.StaticConnWindowSize(echoWindow))
	server.RegisterService(&grpc.ServiceDesc{ServiceName: "Floor", Methods: []grpc.MethodDesc{{
		MethodName: "Echo",
		Handler: func(_ any, _ context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
			message := new(wrapperspb.StringValue)
			return message, decode(message)
		},
	}}}, nil)
	context.AfterFunc(ctx, server.Stop)
	fmt.Printf("The echo is ready at http://%s\n", listener.Addr())
	return server.Serve(listener)
}

func (b *bench) startEcho(ctx context.Context, c *contender) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	server, err := launch(ctx, self, "-"+echoFlag)
	if err != nil {
		return err
	}
	c.onStop(server.stop)
	for range b.tables {
		caller, err := client.New(server.url, client.Config{Patience: -1})
		if err != nil {
			return err
		}
		c.onStop(func() { caller.Close() })
		c.tables = append(c.tables, echoTable{caller.Conn()})
	}
	return nil
}

// echoTable has no opponent, so a call counts as seen when it is answered.
type echoTable struct{ conn grpc.ClientConnInterface }

func (t echoTable) Move(ctx context.Context) (answered, seen time.Time, err error) {
	err = t.conn.Invoke(ctx, "/Floor/Echo", wrapperspb.String("take metal"), new(wrapperspb.StringValue))
	now := time.Now()
	return now, now, err
}
