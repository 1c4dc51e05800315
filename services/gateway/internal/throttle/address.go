package throttle

import (
	"net/netip"
	"slices"
	"strings"
)

// subscriberBits is the part of an IPv6 address that one household or device cannot change at will.
const subscriberBits = 64

// Network returns the address under which a client is counted.
func Network(client netip.Addr) netip.Addr {
	if !client.Is6() {
		return client
	}
	network, _ := client.Prefix(subscriberBits)
	return network.Addr()
}

// Proxies are the peers whose X-Forwarded headers are believed.
type Proxies []netip.Prefix

// Trusts reports whether a peer is one of the proxies.
func (p Proxies) Trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(p, func(proxy netip.Prefix) bool { return proxy.Contains(peer.WithZone("")) })
}

// Client returns the Network of whoever sent a request. Each proxy appends the peer that it saw to
// X-Forwarded-For, so the client is the last entry that is no proxy of ours; all before it is the client's own claim.
func (p Proxies) Client(peer netip.Addr, forwardedFor []string) netip.Addr {
	if !p.Trusts(peer) {
		return Network(peer)
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		address, ok := parseHop(strings.TrimSpace(hop))
		if !ok {
			break
		}
		if peer = address; !p.Trusts(peer) {
			break
		}
	}
	return Network(peer)
}

// Secure reports whether a proxy of ours says that it was reached by HTTPS.
func (p Proxies) Secure(peer netip.Addr, forwardedProto string) bool {
	return p.Trusts(peer) && strings.EqualFold(forwardedProto, "https")
}

// parseHop reads an address, to which some proxies add the port.
func parseHop(hop string) (netip.Addr, bool) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr().Unmap(), true
	}
	address, err := netip.ParseAddr(hop)
	return address.Unmap(), err == nil
}
