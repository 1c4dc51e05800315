package acme

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/crypto/acme/autocert"
)

// cache keeps autocert's files, and logs what autocert does not.
type cache struct {
	autocert.DirCache
	ctx    context.Context
	config Config
}

// openCache gives each directory a folder, so that a trial's certificate is not served once the real one is wanted.
func openCache(ctx context.Context, config Config) (cache, error) {
	sum := sha256.Sum256([]byte(config.Directory))
	dir := filepath.Join(config.Dir, fmt.Sprintf("%x", sum[:6]))
	return cache{autocert.DirCache(dir), ctx, config}, os.MkdirAll(dir, 0o700)
}

// Put implements autocert.Cache. A server that has stopped no longer owns the folder.
func (c cache) Put(ctx context.Context, name string, data []byte) error {
	if err := c.ctx.Err(); err != nil {
		return err
	}
	err := c.DirCache.Put(ctx, name, data)
	switch {
	case err != nil:
		c.config.Log.Error("cannot store a certificate or its key, so the next start must order another", "error", err)
	case name == c.config.Domain:
		c.config.Log.Info("got a certificate", "domain", name)
	}
	return err
}
