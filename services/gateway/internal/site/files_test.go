package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

var script = strings.Repeat("play();", 100)

func fetch(t *testing.T, path string, header http.Header) *httptest.ResponseRecorder {
	t.Helper()
	files, err := NewFiles(fstest.MapFS{
		"index.html": {Data: []byte("<html>")}, "app.js": {Data: []byte(script)}, "parts/nl-1a2b.js": {Data: []byte(script)},
	})
	if err != nil {
		t.Fatal(err)
	}
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header = header
	files.ServeHTTP(response, request)
	return response
}

func TestAddresses(t *testing.T) {
	for path, want := range map[string]string{
		"/": "<html>", "/match/abc": "<html>", "/app.js": script, "/gone.js": "404 page not found\n",
	} {
		if got := fetch(t, path, http.Header{}).Body.String(); got != want {
			t.Errorf("%s gave %.40q", path, got)
		}
	}
}

func TestCompressionFollowsWhatIsAccepted(t *testing.T) {
	for accepted, compressed := range map[string]bool{"gzip, br": true, "br, gzip;q=0.5": true, "gzip; q=0.0": false, "br": false, "": false} {
		response := fetch(t, "/app.js", http.Header{"Accept-Encoding": {accepted}})
		var body io.Reader = response.Body
		if compressed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatalf("%q: %v", accepted, err)
			}
		}
		if text, _ := io.ReadAll(body); string(text) != script || (response.Header().Get("Content-Encoding") == "gzip") != compressed {
			t.Errorf("%q gave %.40q with %v", accepted, text, response.Header())
		}
	}
}

func TestAnUnchangedFileIsNotSentAgain(t *testing.T) {
	tag := fetch(t, "/app.js", http.Header{}).Header().Get("ETag")
	if got := fetch(t, "/app.js", http.Header{"If-None-Match": {tag}}).Code; got != http.StatusNotModified {
		t.Errorf("its own tag gave %d", got)
	}
	if got := fetch(t, "/", http.Header{"If-None-Match": {tag}}).Code; got != http.StatusOK {
		t.Errorf("another file's tag gave %d", got)
	}
}

func TestOnlyAPartThatExistsIsKeptForGood(t *testing.T) {
	for path, want := range map[string]bool{"/parts/nl-1a2b.js": true, "/parts/nl-old.js": false, "/parts/x": false, "/app.js": false} {
		if got := fetch(t, path, http.Header{}).Header().Get("Cache-Control"); strings.Contains(got, "immutable") != want {
			t.Errorf("%s has Cache-Control %q", path, got)
		}
	}
}
