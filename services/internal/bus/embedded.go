package bus

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"sync"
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
	healthPause    = 2 * time.Second
	restartPause   = 30 * time.Second
	maxSubscribers = 256
)

// EmbeddedConfig describes the NATS server inside a single process.
type EmbeddedConfig struct {
	// Dir is where it keeps the streams.
	Dir string
	// Listen is the host:port for outside subscribers; empty opens no port.
	Listen string
	// SubscriberPassword is their credential.
	SubscriberPassword string
}

// Embedded is a running NATS server with JetStream.
type Embedded struct {
	config   EmbeddedConfig
	log      *slog.Logger
	password string
	server   atomic.Pointer[server.Server]
	// streams names those that it had at its start.
	streams []string

	stopWatching context.CancelFunc
	watching     sync.WaitGroup
}

// StartEmbedded starts the server and creates its streams.
func StartEmbedded(ctx context.Context, config EmbeddedConfig, log *slog.Logger) (*Embedded, error) {
	e := &Embedded{config: config, log: log, password: rand.Text()}
	if err := e.start(ctx); err != nil {
		return nil, fmt.Errorf("start the embedded NATS in %s: %w", config.Dir, err)
	}
	if address := e.server.Load().Addr(); address != nil {
		e.config.Listen = address.String()
	}
	ctx, e.stopWatching = context.WithCancel(context.WithoutCancel(ctx))
	e.watching.Go(func() { e.watch(ctx) })
	return e, nil
}

func (e *Embedded) start(ctx context.Context) error {
	options := &server.Options{
		ServerName: "otys",
		DontListen: true,
		NoSigs:     true,
		JetStream:  true,
		StoreDir:   e.config.Dir,
		// Without this, NATS derives a limit from the free space, and on a nearly full disk cannot open the stream.
		JetStreamMaxStore: 4*streamMaxBytes + resultsMaxBytes,
		MaxConn:           maxSubscribers,
		Users:             []*server.User{{Username: serviceUser, Password: e.password}},
	}
	if e.config.Listen != "" {
		if err := admitSubscribers(options, e.config); err != nil {
			return err
		}
	}
	started, err := server.NewServer(options)
	if err != nil {
		return err
	}
	logger := &serverLog{log: e.log}
	started.SetLogger(logger, false, false)
	started.Start()
	e.server.Store(started)
	if err := e.prepare(ctx, logger); err != nil {
		e.shutDown()
		return err
	}
	return nil
}

// watch starts the server afresh when it cannot keep events. After one failed write, as on a disk that was full for
// a moment, JetStream refuses all others for as long as it runs.
func (e *Embedded) watch(ctx context.Context) {
	for pause := healthPause; ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		err := e.checkHealth()
		if pause = healthPause; err == nil {
			continue
		}
		e.log.Warn("restarting the embedded NATS, which cannot keep events", "error", err)
		e.shutDown()
		if err := e.start(ctx); err != nil {
			e.log.Warn("cannot restart the embedded NATS; will try again", "error", err)
		}
		pause = restartPause
	}
}

// checkHealth asks only about our streams, since NATS takes any stray file in its folder for a stream that it has lost.
func (e *Embedded) checkHealth() error {
	running := e.server.Load()
	if !running.JetStreamEnabled() {
		return errors.New("JetStream has stopped")
	}
	for _, stream := range e.streams {
		if health := running.Healthz(&server.HealthzOptions{Account: server.DEFAULT_GLOBAL_ACCOUNT, Stream: stream}); health.Error != "" {
			return errors.New(health.Error)
		}
	}
	return nil
}

// admitSubscribers opens the port to a user who can read events, live or from the streams, and publish none.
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
				"$JS.API.INFO", "$JS.API.STREAM.NAMES", "$JS.API.STREAM.INFO." + streamName, "$JS.API.STREAM.INFO." + resultsStreamName,
				"$JS.API.CONSUMER.>", "$JS.ACK.>", "$JS.FC.>",
			}},
		},
	})
	return nil
}

func (e *Embedded) prepare(ctx context.Context, logger *serverLog) error {
	for began := time.Now(); !e.server.Load().ReadyForConnections(10 * time.Millisecond); {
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
	if err := conn.EnsureStream(ctx); err != nil {
		return err
	}
	e.streams = []string{streamName}
	if err := conn.EnsureResultsStream(ctx); err != nil {
		e.log.Warn("results are kept no longer than other events", "error", err)
	} else {
		e.streams = append(e.streams, resultsStreamName)
	}
	return nil
}

// Config returns what a service in this process connects with.
func (e *Embedded) Config() Config {
	return Config{Options: []nats.Option{nats.InProcessServer(e), nats.UserInfo(serviceUser, e.password)}}
}

// InProcessConn leads to the server that runs now.
func (e *Embedded) InProcessConn() (net.Conn, error) { return e.server.Load().InProcessConn() }

// Address returns the host:port that subscribers connect to, or "" if there is none.
func (e *Embedded) Address() string { return e.config.Listen }

// Stop shuts the server down, and returns when its files are closed.
func (e *Embedded) Stop() {
	e.stopWatching()
	e.watching.Wait()
	e.shutDown()
}

func (e *Embedded) shutDown() {
	e.server.Load().Shutdown()
	e.server.Load().WaitForShutdown()
}
