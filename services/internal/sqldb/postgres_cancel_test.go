package sqldb

import (
	"context"
	"errors"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
	"github.com/jackc/pgx/v5/pgproto3"
)

// cancelledStatement is a statement whose cancel request has reached a server, which the test plays over pipes.
type cancelledStatement struct {
	conn   *pgconn.PgConn
	server *pgproto3.Backend
	// request is the server's end of the cancel request's connection.
	request net.Conn
	ended   chan error
}

func need(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cancelStatement(t *testing.T) *cancelledStatement {
	accepted := make(chan net.Conn, 4)
	config, err := pgconn.ParseConfig("postgres://test@127.0.0.1/test?sslmode=disable")
	need(t, err)
	config.DialFunc = func(context.Context, string, string) (net.Conn, error) {
		client, server := net.Pipe()
		t.Cleanup(func() { server.Close() })
		accepted <- server
		return client, nil
	}
	config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler { return &canceller{conn: conn} }
	s := &cancelledStatement{ended: make(chan error, 1)}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		var err error
		if s.conn, err = pgconn.ConnectConfig(ctx, config); err == nil {
			err = s.conn.Exec(ctx, "COMMIT").Close()
		}
		s.ended <- err
	}()

	session := <-accepted
	s.server = pgproto3.NewBackend(session, session)
	_, err = s.server.ReceiveStartupMessage()
	need(t, err)
	s.answer(t, &pgproto3.AuthenticationOk{}, &pgproto3.BackendKeyData{ProcessID: 7, SecretKey: []byte("pass")})
	_, err = s.server.Receive()
	need(t, err)
	cancel()
	s.request = <-accepted
	message, err := pgproto3.NewBackend(s.request, s.request).ReceiveStartupMessage()
	if request, ok := message.(*pgproto3.CancelRequest); !ok || request.ProcessID != 7 {
		t.Fatalf("the server got %v: %v", message, err)
	}
	return s
}

func (s *cancelledStatement) answer(t *testing.T, messages ...pgproto3.BackendMessage) {
	t.Helper()
	for _, message := range append(messages, &pgproto3.ReadyForQuery{TxStatus: 'I'}) {
		s.server.Send(message)
	}
	need(t, s.server.Flush())
}

func TestTheServerClosesACancelRequestAndTheConnectionGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const queryCanceled = "57014"
		s := cancelStatement(t)
		s.answer(t, &pgproto3.ErrorResponse{Severity: "ERROR", Code: queryCanceled})
		need(t, s.request.SetReadDeadline(time.Now().Add(cancelGrace/2)))
		if _, err := s.request.Read(make([]byte, 1)); errors.Is(err, io.EOF) || len(s.ended) > 0 {
			t.Fatalf("the statement did not wait for its cancel request: %v", err)
		}
		need(t, s.request.Close())
		if failure, ok := errors.AsType[*pgconn.PgError](<-s.ended); !ok || failure.Code != queryCanceled {
			t.Fatalf("the statement gave %v", failure)
		}

		<-time.After(2 * cancelGrace)
		go func() { s.ended <- s.conn.Exec(t.Context(), "SELECT").Close() }()
		_, err := s.server.Receive()
		need(t, err)
		s.answer(t)
		need(t, <-s.ended)
	})
}

func TestACancelledStatementGivesUpOnASilentServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, s := time.Now(), cancelStatement(t)
		if err := <-s.ended; err == nil || time.Since(began) != cancelGrace {
			t.Errorf("after %v the statement gave %v", time.Since(began), err)
		}
		<-s.conn.CleanupDone()
	})
}
