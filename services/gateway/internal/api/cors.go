package api

import "net/http"

// OpenToOtherSites reports whether any page may make a call and read its reply: it changes nothing, and is made as nobody.
// The cookie counts only in a POST with the page's header. A misspelt method is open too, so that its refusal can be read.
func (h *HTTP) OpenToOtherSites(r *http.Request) bool {
	method := h.router.Methods[r.URL.Path]
	usesCookie := r.Method == http.MethodPost && FromPage(r)
	return (method == nil || method.Reads) && !usesCookie && len(r.Header.Values("Authorization")) == 0
}

// ForAllSites lets any page read what a handler answers.
func ForAllSites(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !applyCORS(w, r) {
			next.ServeHTTP(w, r)
		}
	})
}

// applyCORS sets the headers of CORS, and reports whether that has answered the request. They are the same
// whatever its origin, so that a cache can give one reply to all. Browsers accept "*" only without credentials.
func applyCORS(w http.ResponseWriter, r *http.Request) (preflight bool) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	if r.Method != http.MethodOptions {
		header.Set("Access-Control-Expose-Headers", "ETag, Grpc-Status, Grpc-Message, Grpc-Status-Details-Bin")
		return false
	}
	header.Set("Access-Control-Allow-Methods", "GET, POST")
	header.Set("Access-Control-Allow-Headers",
		"Content-Type, If-None-Match, Connect-Protocol-Version, Connect-Timeout-Ms, Grpc-Timeout, X-Grpc-Web, X-User-Agent")
	header.Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
	return true
}
