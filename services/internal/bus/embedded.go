package bus

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const (
	// SubscriberUser is the name that outside subscribers sign in with.
	SubscriberUser = "subscriber"
	serviceUser    = "otys"

	startTimeout   = 30 * time.Second
	maxSubscribers = 256
)

// EmbeddedConfig describes the NATS server inside a single process.
type EmbeddedConfig struct {
	// Dir is where it keeps the stream.
	Dir string
	// Listen is the host:port for outside subscribers; empty opens no port.
	Listen string
	// SubscriberPassword is their credential.
	SubscriberPassword string
}

// Embedded is a running NATS server with JetStream.
type Embedded struct {
	server   *server.Server
	password string
}

// StartEmbedded starts the server and creates its stream.
func StartEmbedded(ctx context.Context, config EmbeddedConfig, log *slog.Logger) (*Embedded, error) {
	embedded := &Embedded{password: rand.Text()}
	options := &server.Options{
		ServerName: "otys",
		DontListen: true,
		NoSigs:     true,
		JetStream:  true,
		StoreDir:   config.Dir,
		// Stated, so that a disk that is nearly full does not keep the stream from opening.
		JetStreamMaxStore: 4 * streamMaxBytes,
		MaxConn:           maxSubscribers,
		Users:             []*server.User{{Username: serviceUser, Password: embedded.password}},
	}
	if config.Listen != "" {
		if err := admitSubscribers(options, config); err != nil {
			return nil, err
		}
	}
	var err error
	if embedded.server, err = server.NewServer(options); err != nil {
		return nil, fmt.Errorf("start the embedded NATS: %w", err)
	}
	logger := &serverLog{log: log}
	embedded.server.SetLogger(logger, false, false)
	embedded.server.Start()
	if err := embedded.prepare(ctx, logger); err != nil {
		embedded.Stop()
		return nil, fmt.Errorf("start the embedded NATS: %w", err)
	}
	return embedded, nil
}

// admitSubscribers opens the port to a user who can read events, live or from the stream, and publish none.
func admitSubscribers(options *server.Options, config EmbeddedConfig) error {
	host, portText, err := net.SplitHostPort(config.Listen)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if err != nil || portErr != nil {
		return fmt.Errorf("%q is not a host:port for NATS to listen on", config.Listen)
	}
	options.DontListen, options.Host, options.Port = false, host, int(port)
	if port == 0 {
		options.Port = server.RANDOM_PORT
	}
	options.Users = append(options.Users, &server.User{
		Username: SubscriberUser,
		Password: config.SubscriberPassword,
		Permissions: &server.Permissions{
			Subscribe: &server.SubjectPermission{Allow: []string{"otys.>", "_INBOX.>"}},
			Publish: &server.SubjectPermission{Allow: []string{
				"$JS.API.INFO", "$JS.API.STREAM.NAMES", "$JS.API.STREAM.INFO." + streamName,
				"$JS.API.CONSUMER.>", "$JS.ACK.>", "$JS.FC.>",
			}},
		},
	})
	return nil
}

func (e *Embedded) prepare(ctx context.Context, logger *serverLog) error {
	for began := time.Now(); !e.server.ReadyForConnections(10 * time.Millisecond); {
		if fatal := logger.fatal.Load(); fatal != nil {
			return errors.New(*fatal)
		}
		if time.Since(began) > startTimeout {
			return errors.New("it did not become ready")
		}
	}
	conn, err := Connect("setup", e.Config(), logger.log)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.EnsureStream(ctx)
}

// Config returns what a service in this process connects with.
func (e *Embedded) Config() Config {
	return Config{Options: []nats.Option{nats.InProcessServer(e.server), nats.UserInfo(serviceUser, e.password)}}
}

// Address returns the host:port that subscribers connect to, or "" if there is none.
func (e *Embedded) Address() string {
	if address := e.server.Addr(); address != nil {
		return address.String()
	}
	return ""
}

// Stop shuts the server down, and returns when its files are closed.
func (e *Embedded) Stop() {
	e.server.Shutdown()
	e.server.WaitForShutdown()
}

// serverLog passes the server's troubles to our log, and keeps a fatal one from ending the process.
type serverLog struct {
	log   *slog.Logger
	fatal atomic.Pointer[string]
}

func (l *serverLog) Fatalf(format string, args ...any) {
	l.fatal.Store(new(fmt.Sprintf(format, args...)))
}
func (l *serverLog) Errorf(format string, args ...any) {
	l.log.Warn("NATS: " + fmt.Sprintf(format, args...))
}
func (l *serverLog) Warnf(format string, args ...any) {
	l.log.Debug("NATS: " + fmt.Sprintf(format, args...))
}
func (*serverLog) Noticef(string, ...any) {}
func (*serverLog) Debugf(string, ...any)  {}
func (*serverLog) Tracef(string, ...any)  {}
