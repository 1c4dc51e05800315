// Package openapi serves the description of the public calls, which "make generate" writes from proto/.
package openapi

import (
	"embed"
	"net/http"

	"github.com/otys-online/otys/services/gateway/internal/site"
)

// Path is where the server has the file.
const Path = "/openapi.json"

//go:embed openapi.gen.json
var generated embed.FS

// NewHandler returns the handler for Path.
func NewHandler() (http.Handler, error) {
	files, err := site.NewFiles(generated)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r = r.Clone(r.Context())
		r.URL.Path = "/openapi.gen.json"
		files.ServeHTTP(w, r)
	}), err
}
