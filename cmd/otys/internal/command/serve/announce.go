package serve

import (
	"cmp"
	"fmt"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"
	"rsc.io/qr"

	"github.com/otys-online/otys/services/server"
)

// announce tells where the server is. Its first line says that it is ready, and scripts may wait for that.
func announce(out io.Writer, config server.Config, at server.Addresses, lan bool, operatorCode string) {
	var text strings.Builder
	if at.Public == "" {
		fmt.Fprintf(&text, "Otys is ready: %s at %s\n", strings.Join(config.Services, ", "), at.Cluster)
	} else {
		fmt.Fprintf(&text, "Otys is ready at %s\n", pageURL(config, at.Public))
	}
	if len(config.Services) == 0 && config.DatabaseURL == "" {
		fmt.Fprintf(&text, "Games are kept in %s\n", config.DataDir)
	}
	if at.Metrics != "" {
		fmt.Fprintf(&text, "Metrics are at http://%s/metrics\n", reachable(at.Metrics))
	}
	if at.NATS != "" {
		password := "the one that you gave"
		if config.NATS.Password == "" {
			password = "in " + filepath.Join(config.DataDir, server.NATSPasswordFile)
		}
		fmt.Fprintf(&text, "Events are at nats://subscriber@%s (the password is %s)\n", reachable(at.NATS), password)
	}
	// This comes before the code for the others, so that theirs is the one that stays in view.
	if operatorCode != "" {
		link := cmp.Or(config.Gateway.PublicURL, pageURL(config, at.Public)) + "/claim#" + operatorCode
		fmt.Fprintf(&text, "To run the site from its page, open this link within a day. It works once, so keep it to yourself:\n  %s\n", link)
		if lan || config.Gateway.PublicURL != "" && isTerminal(out) {
			drawQR(&text, link, inColour(out))
		} else if config.Gateway.PublicURL == "" && isLoopback(at.Public) {
			text.WriteString("Only this computer reaches the site. For a phone, start it with --lan.\n")
		}
	}
	if url := config.Gateway.PublicURL; url != "" && at.Public != "" && config.Domain.Name == "" {
		fmt.Fprintf(&text, "Others join at %s\n", url)
		if lan {
			drawQR(&text, url, inColour(out))
		}
	}
	fmt.Fprint(out, text.String())
}

// pageURL is where a browser on this computer finds the server that listens at an address.
func pageURL(config server.Config, address string) string {
	if config.Domain.Name != "" {
		return config.Gateway.PublicURL
	}
	return scheme(config) + reachable(address)
}

func scheme(config server.Config) string {
	if config.TLS.CertFile != "" {
		return "https://"
	}
	return "http://"
}

// reachable replaces the address that means "every interface" by one that a browser opens.
func reachable(address string) string {
	if parsed, err := netip.ParseAddrPort(address); err == nil && parsed.Addr().IsUnspecified() {
		return fmt.Sprintf("127.0.0.1:%d", parsed.Port())
	}
	return address
}

func isLoopback(address string) bool {
	parsed, err := netip.ParseAddrPort(address)
	return err == nil && parsed.Addr().IsLoopback()
}

func isTerminal(out io.Writer) bool {
	file, isFile := out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

func inColour(out io.Writer) bool { return isTerminal(out) && os.Getenv("NO_COLOR") == "" }

// drawQR draws the light modules, two rows to a line. Colour makes them light whatever the terminal's background.
func drawQR(out io.Writer, text string, colour bool) {
	const margin = 2
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return // The address is too long for a code, and has been printed.
	}
	before, after := "", ""
	if colour {
		before, after = "\x1b[97;40m", "\x1b[0m"
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		fmt.Fprintln(out, "  "+before+line.String()+after)
	}
}
