package site

import (
	"fmt"
	"net/http"
	"strings"

	"rsc.io/qr"
)

const (
	maxQRBytes = 512
	// qrMargin is the white border that scanners need, in modules.
	qrMargin = 4
)

// ServeQR draws the query's text as a QR code in SVG.
func ServeQR(w http.ResponseWriter, r *http.Request) {
	text := r.URL.Query().Get("text")
	if text == "" || len(text) > maxQRBytes {
		http.Error(w, fmt.Sprintf("text must have 1 to %d bytes", maxQRBytes), http.StatusBadRequest)
		return
	}
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var modules strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&modules, "M%d %dh1v1h-1z", x+qrMargin, y+qrMargin)
			}
		}
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "private, max-age=86400")
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`, code.Size+2*qrMargin, modules.String())
}
