// Package site serves the browser client: its files, its headers, and the little that it asks besides the API.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

const (
	indexPath = "/index.html"
	embedPath = "/embed.html"
	// partsPath has the files with a hash in their names, which never change.
	partsPath = "/parts/"
)

// contentTypes comes before the system's table, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

// Files serves a bundle. An address that names no file is one of the page's own, and gets index.html.
type Files struct {
	// Each file is read and compressed at its first request, which keeps the server's start short.
	byPath map[string]func() (*file, error)
}

type file struct {
	contentType    string
	hash           string
	plain, gzipped []byte
}

// NewFiles lists the bundle's files.
func NewFiles(bundle fs.FS) (*Files, error) {
	files := &Files{byPath: map[string]func() (*file, error){}}
	err := fs.WalkDir(bundle, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files.byPath["/"+name] = sync.OnceValues(func() (*file, error) { return load(bundle, name) })
		}
		return err
	})
	return files, err
}

func load(bundle fs.FS, name string) (*file, error) {
	plain, err := fs.ReadFile(bundle, name)
	if err != nil {
		return nil, err
	}
	var gzipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	if _, err := writer.Write(plain); err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	contentType, known := contentTypes[path.Ext(name)]
	if !known {
		contentType = mime.TypeByExtension(path.Ext(name))
	}
	hash := sha256.Sum256(plain)
	return &file{contentType: contentType, hash: fmt.Sprintf("%x", hash[:12]), plain: plain, gzipped: gzipped.Bytes()}, nil
}

// IsPage reports whether an address is one of the page's own.
func (f *Files) IsPage(address string) bool {
	return f.byPath[address] == nil && path.Ext(address) == ""
}

// Page returns index.html, which the caller must not change.
func (f *Files) Page() ([]byte, error) { return f.Read(indexPath) }

// Read returns a file of the bundle, which the caller must not change.
func (f *Files) Read(name string) ([]byte, error) {
	open := f.byPath[name]
	if open == nil {
		return nil, fs.ErrNotExist
	}
	file, err := open()
	if err != nil {
		return nil, err
	}
	return file.plain, nil
}

func (f *Files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if f.IsPage(r.URL.Path) {
		f.serve(w, r, indexPath)
	} else {
		f.serve(w, r, r.URL.Path)
	}
}

// ServeEmbed sends the one document that other sites may frame. Its script knows no session and has no action.
func (f *Files) ServeEmbed(w http.ResponseWriter, r *http.Request) {
	allowFrames(w.Header())
	f.serve(w, r, embedPath)
}

func (f *Files) serve(w http.ResponseWriter, r *http.Request, name string) {
	open := f.byPath[name]
	if open == nil {
		http.NotFound(w, r)
		return
	}
	file, err := open()
	if err != nil {
		http.Error(w, "the page's files cannot be read", http.StatusInternalServerError)
		return
	}

	header := w.Header()
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, partsPath) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if file.contentType != "" {
		header.Set("Content-Type", file.contentType)
	}
	header.Add("Vary", "Accept-Encoding")
	body, tag := file.plain, file.hash
	if acceptsGzip(r) && len(file.gzipped) < len(file.plain) {
		header.Set("Content-Encoding", "gzip")
		body, tag = file.gzipped, file.hash+"-gzip"
	}
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
