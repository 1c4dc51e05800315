package serve

import (
	"context"
	"net/http"
	"time"

	"github.com/pkg/browser"

	"github.com/otys-online/otys/services/server"
)

const lookTimeout = time.Second

// openPage shows the page of the server at an address in the user's browser. It may last as long as the browser does.
func openPage(config server.Config, address string) {
	if err := browser.OpenURL(pageURL(config, address)); err != nil {
		config.Log.Warn("cannot start a browser; open the address yourself", "error", err)
	}
}

// alreadyServing reports whether an Otys server answers where this one would listen.
func alreadyServing(ctx context.Context, config server.Config) bool {
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, pageURL(config, config.Listen)+"/site.json", nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}
