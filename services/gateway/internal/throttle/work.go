package throttle

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/services/internal/refusal"
)

// Moves go straight to their service. All other work waits for a slot, so that a move never has more than a few
// requests beside it on a core, however many have arrived and however costly they are.
const (
	SlotsPerCore    = 4
	SlotsPerAddress = 2
	// slotLease is how long a call may hold its slot. A slower call is taken to be blocked rather than using the CPU.
	slotLease   = 500 * time.Millisecond
	maxSlotWait = 10 * time.Second
	// maxQueuedPerAddress leaves room for the moves of those who share an address with a greedy client.
	maxQueuedPerAddress = CallsAtOncePerAddress * 3 / 4

	// What a reply costs to make, to encode and to hold grows with its size, so an address has a rate of bytes too.
	AddressBytesPerSecond = 4 << 20
	AddressByteBurst      = 32 << 20

	// SmallRequestBytes is more than any real move, or request for a stream. Larger requests have a rate of their own,
	// since decoding one can take milliseconds, and comes before any queue.
	SmallRequestBytes    = 4 << 10
	UploadBytesPerSecond = 256 << 10
	UploadByteBurst      = 2 << 20
)

// Slots shares one service's time between addresses. Since an address has only a few calls in the common queue,
// they alternate, and one that asks for much delays only itself.
type Slots struct {
	limits *Limits
	common *semaphore.Weighted

	mu        sync.Mutex
	byAddress map[netip.Addr]*addressQueue
}

type addressQueue struct {
	slots *semaphore.Weighted
	users int
}

// NewSlots returns the queue for one service. Each has its own, so that one that is down holds up no other's calls.
func (l *Limits) NewSlots(cores int) *Slots {
	return &Slots{limits: l, common: semaphore.NewWeighted(int64(SlotsPerCore * cores)), byAddress: map[netip.Addr]*addressQueue{}}
}

// Take waits for a slot. Calling release more than once does no harm.
func (t *Slots) Take(ctx context.Context, from netip.Addr) (release func(), err error) {
	// The calls that wait must leave room for moves.
	if !t.limits.waiting.take() {
		return nil, refusal.GatewayOverloaded()
	}
	defer t.limits.waiting.give()
	patient, cancel := context.WithTimeout(ctx, maxSlotWait)
	defer cancel()
	releaseOwn, err := t.takeOwn(patient, from)
	if err != nil {
		return nil, cancelledOr(ctx, refusal.RateLimited())
	}
	if t.common.Acquire(patient, 1) != nil {
		releaseOwn()
		return nil, cancelledOr(ctx, refusal.GatewayOverloaded())
	}
	end := sync.OnceFunc(func() {
		t.common.Release(1)
		releaseOwn()
	})
	lease := time.AfterFunc(slotLease, end)
	return func() {
		lease.Stop()
		end()
	}, nil
}

func (t *Slots) takeOwn(ctx context.Context, from netip.Addr) (release func(), err error) {
	if t.limits.config.NoShares {
		return func() {}, nil
	}
	t.mu.Lock()
	queue := t.byAddress[from]
	if queue == nil {
		queue = &addressQueue{slots: semaphore.NewWeighted(SlotsPerAddress)}
		t.byAddress[from] = queue
	}
	if queue.users == maxQueuedPerAddress {
		t.mu.Unlock()
		return nil, refusal.RateLimited()
	}
	queue.users++
	t.mu.Unlock()
	leave := func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if queue.users--; queue.users == 0 {
			delete(t.byAddress, from)
		}
	}
	if err := queue.slots.Acquire(ctx, 1); err != nil {
		leave()
		return nil, err
	}
	release = func() {
		queue.slots.Release(1)
		leave()
	}
	if err := Wait(ctx, t.limits.Charge(from, 0)); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// Charge counts bytes that are sent to an address, and returns how long it will be until the address is within its
// rate again. That is real time, like the work that it stands for.
func (l *Limits) Charge(from netip.Addr, bytes int) time.Duration {
	if l.config.NoShares {
		return 0
	}
	now := time.Now()
	return l.addressBytes.of(from).ReserveN(now, min(bytes, AddressByteBurst)).DelayFrom(now)
}

// Upload admits a request of some size, before it is decoded.
func (l *Limits) Upload(from netip.Addr, bytes int) error {
	if l.config.NoShares || bytes <= SmallRequestBytes || l.addressUploads.of(from).AllowN(l.config.Now(), bytes) {
		return nil
	}
	return errRateLimited
}

// CheckUpload is Upload without the counting, so that a request that would be refused need not be read.
func (l *Limits) CheckUpload(from netip.Addr, bytes int) error {
	if l.config.NoShares || bytes <= SmallRequestBytes || l.addressUploads.of(from).TokensAt(l.config.Now()) >= float64(bytes) {
		return nil
	}
	return errRateLimited
}

// Wait sleeps, unless ctx ends first.
func Wait(ctx context.Context, pause time.Duration) error {
	if pause <= 0 {
		return nil
	}
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func cancelledOr(ctx context.Context, refused error) error {
	if ctx.Err() != nil {
		return status.FromContextError(ctx.Err()).Err()
	}
	return refused
}
