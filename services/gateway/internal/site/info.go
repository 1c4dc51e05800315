package site

import (
	"encoding/json"
	"net/http"
)

// Info is what the page must know of the server to make invitations.
type Info struct {
	// PublicURL is where others reach the server. When it is empty, the page uses its own address.
	PublicURL string `json:"publicUrl"`
	// LoopbackOnly says that no other device can reach the server.
	LoopbackOnly bool `json:"loopbackOnly"`
}

func (i Info) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-cache")
	_ = json.NewEncoder(w).Encode(i)
}
