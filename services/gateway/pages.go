package gateway

import (
	"net/http"

	"github.com/otys-online/otys/services/gateway/internal/api"
	"github.com/otys-online/otys/services/gateway/internal/openapi"
	"github.com/otys-online/otys/services/gateway/internal/share"
	"github.com/otys-online/otys/services/gateway/internal/site"
	"github.com/otys-online/otys/services/gateway/web"
)

// newPages returns the handler for all that a browser loads besides the API.
func newPages(info site.Info, shared *share.Server) (*http.ServeMux, error) {
	files, err := site.NewFiles(web.Bundle())
	if err != nil {
		return nil, err
	}
	description, err := openapi.NewHandler()
	if err != nil {
		return nil, err
	}
	pages := http.NewServeMux()
	pages.Handle("GET /site.json", info)
	pages.HandleFunc("GET /qr.svg", site.ServeQR)
	pages.Handle("GET "+openapi.Path, api.ForAllSites(description))
	pages.HandleFunc("GET /embed/", files.ServeEmbed)
	pages.HandleFunc("GET /badge/{file}", shared.ServeBadge)
	pages.HandleFunc("GET "+share.PicturePath, func(w http.ResponseWriter, r *http.Request) {
		site.AllowOtherSites(w.Header())
		files.ServeHTTP(w, r)
	})
	pages.Handle("GET "+share.ManifestPath, shared.Manifest(files))
	pages.Handle("GET /", shared.WithPreviews(files))
	return pages, nil
}
