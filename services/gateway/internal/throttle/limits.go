// Package throttle bounds what the server takes on, and how much of that one address or account may have.
package throttle

import (
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
)

// An address has room for a classroom with several tabs each; an account for a bot that plays many matches.
const (
	ConnectionsPerAddress = 1024
	CallsAtOncePerAddress = 256
	StreamsPerAddress     = 8192
	StreamsPerAccount     = 256

	AddressCallsPerSecond = 1000
	AddressCallBurst      = 10_000
	AccountCallsPerSecond = 200
	AccountCallBurst      = 2000

	// An address that opens HTTP/2 streams at twice its rate of calls is taking no notice of refusals.
	floodPerSecond = 2 * AddressCallsPerSecond
	FloodBurst     = 2 * AddressCallBurst

	// streamsPerConnection sizes the whole server's streams by its connections.
	streamsPerConnection = 8
)

// Config sizes the limits.
type Config struct {
	MaxConnections int
	// MaxCalls is how many calls may be in progress before the server sheds load.
	MaxCalls int
	// NoShares lifts the limits for one address or account, and keeps those of the whole server.
	NoShares bool
	Proxies  Proxies
	Now      func() time.Time
}

// Limits counts what is open. Each method that takes something returns the function that gives it back.
type Limits struct {
	config                                  Config
	connections, calls, waiting, streams    pool
	addressConns, addressCalls, addressOpen shares[netip.Addr]
	accountOpen                             shares[string]
	addressRate, addressBytes, floodRate    *buckets[netip.Addr]
	addressUploads                          *buckets[netip.Addr]
	accountRate                             *buckets[string]
}

// New returns limits with nothing taken.
func New(config Config) *Limits {
	return &Limits{
		config:         config,
		connections:    pool{size: int64(config.MaxConnections)},
		calls:          pool{size: int64(config.MaxCalls)},
		waiting:        pool{size: int64(max(config.MaxCalls/2, 1))},
		addressBytes:   newBuckets[netip.Addr](AddressBytesPerSecond, AddressByteBurst),
		addressUploads: newBuckets[netip.Addr](UploadBytesPerSecond, UploadByteBurst),
		streams:        pool{size: int64(config.MaxConnections) * streamsPerConnection},
		addressConns:   shares[netip.Addr]{each: ConnectionsPerAddress},
		addressCalls:   shares[netip.Addr]{each: CallsAtOncePerAddress},
		addressOpen:    shares[netip.Addr]{each: StreamsPerAddress},
		accountOpen:    shares[string]{each: StreamsPerAccount},
		addressRate:    newBuckets[netip.Addr](AddressCallsPerSecond, AddressCallBurst),
		floodRate:      newBuckets[netip.Addr](floodPerSecond, FloodBurst),
		accountRate:    newBuckets[string](AccountCallsPerSecond, AccountCallBurst),
	}
}

// Connection admits a connection. A trusted proxy carries everybody's, so it has no share of its own.
func (l *Limits) Connection(from netip.Addr) (release func(), ok bool) {
	shared := !l.config.NoShares && !l.config.Proxies.Trusts(from)
	release, err := take(&l.connections, &l.addressConns, Network(from), shared, errRateLimited)
	return release, err == nil
}

// Floods counts a request from a connection's peer, and reports whether even refusing it would cost too much.
func (l *Limits) Floods(peer netip.Addr) bool {
	return !l.config.NoShares && !l.config.Proxies.Trusts(peer) && !l.floodRate.allow(Network(peer), l.config.Now())
}

// Call admits a call from a Network, before its request is read.
func (l *Limits) Call(from netip.Addr) (release func(), err error) {
	if !l.config.NoShares && !l.addressRate.allow(from, l.config.Now()) {
		return nil, errRateLimited
	}
	return l.Arriving(from)
}

// Arriving counts a request as a call in progress while its body comes in. It leaves the rate to the Call that follows.
func (l *Limits) Arriving(from netip.Addr) (release func(), err error) {
	return take(&l.calls, &l.addressCalls, from, !l.config.NoShares, errRateLimited)
}

// AccountCall admits a call once it is known whose it is.
func (l *Limits) AccountCall(accountID string) error {
	if l.config.NoShares || accountID == "" || l.accountRate.allow(accountID, l.config.Now()) {
		return nil
	}
	return errRateLimited
}

var (
	errRateLimited    = refusal.RateLimited()
	errAddressStreams = refusal.TooManyStreams(StreamsPerAddress)
	errAccountStreams = refusal.TooManyStreams(StreamsPerAccount)
)

// Stream admits a stream from a Network. accountID is empty for somebody who is not signed in.
func (l *Limits) Stream(from netip.Addr, accountID string) (release func(), err error) {
	releaseAddress, err := take(&l.streams, &l.addressOpen, from, !l.config.NoShares, errAddressStreams)
	if err != nil || l.config.NoShares || accountID == "" {
		return releaseAddress, err
	}
	if !l.accountOpen.take(accountID) {
		releaseAddress()
		return nil, errAccountStreams
	}
	return func() {
		l.accountOpen.give(accountID)
		releaseAddress()
	}, nil
}

// Connections counts those that are open.
func (l *Limits) Connections() int64 { return l.connections.used.Load() }

// Streams counts those that are open.
func (l *Limits) Streams() int64 { return l.streams.used.Load() }

// Calls counts those in progress.
func (l *Limits) Calls() int64 { return l.calls.used.Load() }

func take(all *pool, each *shares[netip.Addr], from netip.Addr, shared bool, overShare error) (func(), error) {
	if !all.take() {
		return nil, refusal.GatewayOverloaded()
	}
	if !shared {
		return all.give, nil
	}
	if !each.take(from) {
		all.give()
		return nil, overShare
	}
	return func() {
		each.give(from)
		all.give()
	}, nil
}

// pool limits how many things the whole server has open at once.
type pool struct {
	size int64
	used atomic.Int64
}

func (p *pool) take() bool {
	if p.used.Add(1) > p.size {
		p.give()
		return false
	}
	return true
}

func (p *pool) give() { p.used.Add(-1) }
