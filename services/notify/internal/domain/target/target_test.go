package target

import (
	"net/netip"
	"strings"
	"testing"
)

// These tests only call functions, and connect to nothing.

func TestOnlyPublicAddressesPass(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "1.2.3.4 100.128.0.1 172.32.0.1 2a00::1 ::ffff:1.2.3.4 64:ff9b::102:304",
		false: "127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.1 198.18.0.1 224.0.0.1 255.255.255.255 " +
			":: ::1 fe80::1 fec0::1 fd00::1 ff02::1 ::ffff:127.0.0.1 ::7f00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2a00::1%eth0",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if IsPublic(netip.MustParseAddr(address)) != want {
				t.Errorf("IsPublic(%s) is not %v", address, want)
			}
		}
	}
}

func TestAURLMustLookPublic(t *testing.T) {
	for _, c := range []struct {
		urls            string
		public, private bool
	}{
		{"https://push.example.org/a?b https://push.example.org.:8443/ https://1.2.3.4/", true, true},
		{"http://push.example.org/ https://localhost/ https://a.LOCALHOST./ https://db/ https://nas.local/ https://127.1/ https://0x7f.0x1/ https://[::1]/", false, true},
		{"push.example.org ftp://push.example.org/ https:///a https://a:b@push.example.org/ https://push.example.org:99999/ https://é.example.org/", false, false},
		{"https://push.example.org/" + strings.Repeat("a", maxURLBytes), false, false},
	} {
		for url := range strings.FieldsSeq(c.urls) {
			if strict, lax := CheckURL(url, false), CheckURL(url, true); (strict == nil) != c.public || (lax == nil) != c.private {
				t.Errorf("%.50s gives %v, and with private targets %v", url, strict, lax)
			}
		}
	}
}
