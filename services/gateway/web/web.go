// Package web holds the built browser client. Its sources are beside this file, and "make web" rebuilds it.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var built embed.FS

// Bundle returns index.html and what it loads.
func Bundle() fs.FS {
	bundle, err := fs.Sub(built, "dist")
	if err != nil {
		panic(err) // Sub fails only for a malformed path.
	}
	return bundle
}
