package client_test

import (
	"testing"

	"github.com/otys-online/otys/pkg/client"
)

// Making a client opens no connection.
func TestAddresses(t *testing.T) {
	for address, want := range map[string]string{
		"127.0.0.1:9000":                     "http://127.0.0.1:9000",
		" Otys.Example \n":                   "http://otys.example:8080",
		":9000":                              "http://127.0.0.1:9000",
		"[::1]:9000":                         "http://[::1]:9000",
		"otys.example:443":                   "https://otys.example",
		"HTTPS://otys.example/table/abc?x=1": "https://otys.example",
		"http://otys.example":                "http://otys.example",
		"https://otys.example:80":            "https://otys.example:80",
		"":                                   "",
		"otys.example:70000":                 "",
		"otys example":                       "",
		"ftp://otys.example":                 "",
		"http://ada:secret@otys.example":     "",
	} {
		got := ""
		if c, err := client.New(address, client.Config{}); err == nil {
			got = c.URL()
			c.Close()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", address, got, want)
		}
	}
}
