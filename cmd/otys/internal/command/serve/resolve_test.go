package serve

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"rsc.io/qr"

	"github.com/otys-online/otys/services/server"
)

func resolveLine(line string) (server.Config, error) {
	var chosen choices
	cmd := &cobra.Command{}
	chosen.declare(cmd.Flags())
	if err := cmd.Flags().Parse(strings.Fields(line)); err != nil {
		return server.Config{}, err
	}
	return chosen.resolve(cmd, cmd.Flags().Args())
}

func TestAFlagComesBeforeItsVariable(t *testing.T) {
	t.Setenv("OTYS_LISTEN", "9001")
	t.Setenv("OTYS_DATA", "from-variable")
	t.Setenv("OTYS_NO_RATE_LIMITS", " true ")
	t.Setenv("OTYS_TRUSTED_PROXIES", "10.0.0.0/8, 192.0.2.1")
	t.Setenv("OTYS_GUEST_EXPIRY", "30d")
	t.Setenv("OTYS_SIGN_UP", "invitation")
	config, err := resolveLine("--data from-flag --public-url HTTPS://Otys.Example:443/")
	if err != nil {
		t.Fatal(err)
	}
	if config.Listen != "127.0.0.1:9001" || config.DataDir != "from-flag" || !config.NoRateLimits ||
		len(config.Gateway.TrustedProxies) != 2 || config.Gateway.PublicURL != "https://otys.example" ||
		config.Lobby.GuestExpiry != 30*24*time.Hour || !config.Lobby.SignUpByInvitation {
		t.Errorf("got %+v", config)
	}
	t.Setenv("OTYS_MAX_CALLS", "many")
	if _, err := resolveLine(""); err == nil || !strings.Contains(err.Error(), "OTYS_MAX_CALLS") {
		t.Errorf("a bad variable gave %v", err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const cluster = " --database postgres://db --nats nats://n --cluster-secret 0123456789abcdef --cluster-listen :9000"
	for line, want := range map[string]string{
		"ruels":                                 `no service "ruels"`,
		"--tls-cert a.pem":                      "--tls-key",
		"--database otys.db":                    "postgres://",
		"--nats nats://n --nats-listen 4222":    "--nats-listen",
		"--public-url otys.example":             "--public-url",
		"--public-url https://a.example/otys":   "no path",
		"--trusted-proxies nginx":               "--trusted-proxies",
		"--log-level loud":                      "--log-level",
		"--max-connections 0":                   "above 0",
		"--guest-expiry 3months":                "90d",
		"--sign-up closed":                      "open or invitation",
		"--lan --listen :0":                     "fixed port",
		"rules":                                 "--database",
		"rules --cluster-secret short":          "at least 16",
		"lobby --rules-at rules:9000" + cluster: "--scoring-at",
		"bots --rules-at rules" + cluster:       "host:port",
	} {
		if _, err := resolveLine(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a word of %s", line, err, want)
		}
	}
	if _, err := resolveLine("rules" + cluster); err != nil {
		t.Errorf("a whole command line gave %v", err)
	}
}

func TestLANListensWhereItInvites(t *testing.T) {
	for line, want := range map[string][2]string{
		"--lan --public-url http://otys.local:8080": {":8080", "http://otys.local:8080"},
		"--lan --listen 192.168.1.5:81":             {"192.168.1.5:81", "http://192.168.1.5:81"},
	} {
		if config, err := resolveLine(line); err != nil || [2]string{config.Listen, config.Gateway.PublicURL} != want {
			t.Errorf("%s: listens on %s and invites to %s (%v)", line, config.Listen, config.Gateway.PublicURL, err)
		}
	}
}

func TestTheHomeAddressIsTheOneThatPhonesReach(t *testing.T) {
	for devices, want := range map[string]string{
		"lo=127.0.0.1 docker0=172.17.0.1 tun0=10.8.0.2 wlan0=192.168.1.5": "192.168.1.5",
		"virbr0=192.168.122.1 eth0=10.0.0.7 eth0=fe80::1":                 "10.0.0.7",
		"lo=127.0.0.1 eth0=169.254.3.4":                                   "invalid IP",
	} {
		var all []interfaceAddress
		for device := range strings.FieldsSeq(devices) {
			name, address, _ := strings.Cut(device, "=")
			all = append(all, interfaceAddress{name, netip.MustParseAddr(address)})
		}
		if got, _ := homeAddress(all); got.String() != want {
			t.Errorf("%s: got %v, want %s", devices, got, want)
		}
	}
}

func TestTheOperatorsLinkLeadsToAPhone(t *testing.T) {
	config := server.Config{}
	var alone, atHome, code strings.Builder
	if announce(&alone, config, server.Addresses{Public: "127.0.0.1:8080"}, false, "CODE"); !strings.Contains(alone.String(), "--lan") {
		t.Errorf("on one computer it says %q", alone.String())
	}
	config.Gateway.PublicURL = "http://192.168.1.5:8080"
	announce(&atHome, config, server.Addresses{Public: "[::]:8080"}, true, "CODE")
	if drawQR(&code, "http://192.168.1.5:8080/claim#CODE", false); !strings.Contains(atHome.String(), code.String()+"Others join") {
		t.Errorf("on a home network it says\n%s", atHome.String())
	}
}

func TestTheTerminalShowsTheInvitationsQRCode(t *testing.T) {
	const url = "http://192.168.1.5:8080"
	config := server.Config{}
	config.Gateway.PublicURL = url
	var out strings.Builder
	announce(&out, config, server.Addresses{Public: "[::]:8080"}, true, "")
	text, drawing, _ := strings.Cut(out.String(), url+"\n")
	if !strings.HasPrefix(text, "Otys is ready at http://127.0.0.1:8080\n") {
		t.Errorf("it begins with %q", text)
	}
	code, _ := qr.Encode(url, qr.L)
	lines := strings.Split(drawing, "\n")
	for y := range code.Size {
		for x := range code.Size {
			lit := [2]string{"█▀", "█▄"}[y%2]
			if block := []rune(lines[1+y/2])[4+x]; strings.ContainsRune(lit, block) == code.Black(x, y) {
				t.Fatalf("the module at %d,%d is wrong in\n%s", x, y, drawing)
			}
		}
	}
}
