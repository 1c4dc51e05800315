package throttle

import (
	"errors"
	"net/netip"
	"testing"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"
)

var proxies = Proxies{netip.MustParsePrefix("10.0.0.0/8")}

func TestClient(t *testing.T) {
	for _, c := range []struct {
		name, peer string
		forwarded  []string
		want       string
	}{
		{"a stranger's claim", "192.0.2.1", []string{"198.51.100.7"}, "192.0.2.1"},
		{"through a proxy", "10.0.0.1", []string{"198.51.100.7"}, "198.51.100.7"},
		{"a claim before the proxy's entry", "10.0.0.1", []string{"203.0.113.9, 198.51.100.7"}, "198.51.100.7"},
		{"two proxies and two headers", "10.0.0.1", []string{"198.51.100.7", "10.0.0.2"}, "198.51.100.7"},
		{"with a port", "10.0.0.1", []string{"198.51.100.7:4711"}, "198.51.100.7"},
		{"rubbish", "10.0.0.1", []string{"198.51.100.7, unknown"}, "10.0.0.1"},
		{"no header", "10.0.0.1", nil, "10.0.0.1"},
		{"IPv6 counts by network", "2001:db8:1:2:3:4:5:6", nil, "2001:db8:1:2::"},
		{"IPv4 written as IPv6", "10.0.0.1", []string{"::ffff:198.51.100.7"}, "198.51.100.7"},
	} {
		if got := proxies.Client(netip.MustParseAddr(c.peer), c.forwarded); got.String() != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

// admitted counts how often take succeeds before it is refused, up to a bound.
func admitted(take func() error) (count int, err error) {
	for ; count < 20_000; count++ {
		if err := take(); err != nil {
			return count, err
		}
	}
	return count, nil
}

func TestAnAddressGetsItsShareAndLeavesTheRest(t *testing.T) {
	greedy, other := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
	for _, c := range []struct {
		name string
		take func(*Limits, netip.Addr) error
		want int
	}{
		{"calls at once", func(l *Limits, from netip.Addr) error { _, err := l.Call(from); return err }, CallsAtOncePerAddress},
		{"streams", func(l *Limits, from netip.Addr) error { _, err := l.Stream(from, ""); return err }, StreamsPerAddress},
		{"calls in a row", func(l *Limits, from netip.Addr) error {
			release, err := l.Call(from)
			if err == nil {
				release()
			}
			return err
		}, AddressCallBurst},
	} {
		limits := New(Config{MaxConnections: 2000, MaxCalls: 2000, Now: func() time.Time { return time.Unix(1, 0) }})
		if got, _ := admitted(func() error { return c.take(limits, greedy) }); got != c.want {
			t.Errorf("%s: admitted %d, want %d", c.name, got, c.want)
		}
		if err := c.take(limits, other); err != nil {
			t.Errorf("%s: another address got %v", c.name, err)
		}
	}
}

func TestAProxyIsBoundOnlyByTheWholeServer(t *testing.T) {
	limits := New(Config{MaxConnections: 2000, Proxies: proxies})
	got, _ := admitted(func() error {
		if _, ok := limits.Connection(netip.MustParseAddr("10.0.0.1")); !ok {
			return errors.New("refused")
		}
		return nil
	})
	if got != 2000 {
		t.Errorf("admitted %d connections", got)
	}
}

func TestWithoutSharesTheWholeServerIsStillBounded(t *testing.T) {
	limits := New(Config{MaxConnections: 2000, NoShares: true})
	got, err := admitted(func() error { _, err := limits.Stream(netip.MustParseAddr("192.0.2.1"), "account"); return err })
	if got != 2000*streamsPerConnection || !errors.Is(err, refusal.GatewayOverloaded()) {
		t.Errorf("admitted %d streams, then %v", got, err)
	}
}
