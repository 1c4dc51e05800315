package bus

import (
	"fmt"
	"log/slog"
	"sync/atomic"
)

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
