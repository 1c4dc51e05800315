package share

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/otys-online/otys/services/gateway/internal/site"
)

// ManifestPath is the file of the bundle that describes the installed app.
const ManifestPath = "/manifest.webmanifest"

// Manifest serves that file with the site's name in it.
func (s *Server) Manifest(files *site.Files) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var manifest map[string]any
		if plain, err := files.Read(ManifestPath); err != nil || json.Unmarshal(plain, &manifest) != nil {
			http.Error(w, "the page's files cannot be read", http.StatusInternalServerError)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), lookUpTimeout)
		defer cancel()
		name, err := s.siteName(ctx)
		if err != nil {
			// A browser then keeps the manifest that it has, whereas the default name would rename its app.
			http.Error(w, "the site's name is not known just now", http.StatusServiceUnavailable)
			return
		}
		manifest["name"], manifest["short_name"] = name, name
		w.Header().Set("Content-Type", "application/manifest+json")
		// Browsers ask with each load of the page.
		w.Header().Set("Cache-Control", "max-age=3600")
		_ = json.NewEncoder(w).Encode(manifest) // It fails only if the client has gone.
	}
}
