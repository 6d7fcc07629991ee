package main

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var module = strings.Repeat("\x00asm", 5000)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newSite makes a site with a secret beside it, and returns the site's folder.
func newSite(t *testing.T) string {
	top := t.TempDir()
	for name, contents := range map[string]string{
		"secret": "secret", "site/.env": "secret", "site/index.html": "<p>home",
		"site/eddy-smoke.wasm": module, "site/thumbs/a.js": "1",
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(top, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(top, name), []byte(contents), 0o644))
	}
	must(t, os.Symlink(filepath.Join(top, "secret"), filepath.Join(top, "site/link")))
	return filepath.Join(top, "site")
}

func get(h http.Handler, path string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(response, request)
	return response
}

func TestModuleIsCompressedAndOpenToOtherOrigins(t *testing.T) {
	h := newHandler(folder(newSite(t)))
	response := get(h, "/eddy-smoke.wasm", "Accept-Encoding", "br, gzip;q=0.5")
	for name, want := range map[string]string{
		"Content-Type": "application/wasm", "Access-Control-Allow-Origin": "*",
		"Content-Encoding": "gzip", "Vary": "Accept-Encoding",
	} {
		if got := response.Header().Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	reader, err := gzip.NewReader(response.Body)
	must(t, err)
	if body, _ := io.ReadAll(reader); string(body) != module {
		t.Error("the compressed body is not the file")
	}
	for _, refusal := range []string{"", "identity", "gzip;q=0"} {
		if get(h, "/eddy-smoke.wasm", "Accept-Encoding", refusal).Body.String() != module {
			t.Errorf("with Accept-Encoding %q the body is not the plain file", refusal)
		}
	}
}

func TestRebuiltFileIsNeverStale(t *testing.T) {
	dir := newSite(t)
	h := newHandler(folder(dir))
	tag := get(h, "/").Header().Get("ETag")
	if code := get(h, "/", "If-None-Match", tag).Code; code != http.StatusNotModified {
		t.Errorf("an unchanged file gave %d", code)
	}
	must(t, os.RemoveAll(dir))
	must(t, os.Mkdir(dir, 0o755))
	must(t, os.WriteFile(filepath.Join(dir, "index.html"), []byte("<p>new home"), 0o644))
	if body := get(h, "/", "If-None-Match", tag).Body.String(); body != "<p>new home" {
		t.Errorf("after a rebuild the page is %q", body)
	}
}

func TestNothingButTheSitesFilesIsServed(t *testing.T) {
	h := newHandler(folder(newSite(t)))
	for _, path := range []string{
		"/thumbs", "/thumbs/", "/../secret", "/%2e%2e/secret", "/..%2fsecret", "/thumbs/../../secret", "/..%5csecret",
		"/link", "/.env", "//index.html", "/index.html/", "/%00", "/" + strings.Repeat("a", 5000),
	} {
		if response := get(h, path); response.Code != http.StatusNotFound {
			t.Errorf("%.40s gave %d: %.40q", path, response.Code, response.Body)
		}
	}
	response := httptest.NewRecorder()
	h.ServeHTTP(response, httptest.NewRequest("PUT", "/index.html", nil))
	if response.Code != http.StatusMethodNotAllowed {
		t.Errorf("PUT gave %d", response.Code)
	}
}

func TestLargeFileIsStreamed(t *testing.T) {
	dir := newSite(t)
	write(t, dir, "ground.tif", "")
	must(t, os.Truncate(filepath.Join(dir, "ground.tif"), 150<<20))
	h := newHandler(folder(dir))
	request, response := httptest.NewRequest("HEAD", "/ground.tif", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip")
	h.ServeHTTP(response, request)
	if header := response.Header(); header.Get("Content-Length") != "157286400" || header.Get("Content-Encoding") != "" {
		t.Errorf("HEAD gave %v", header)
	}
	if part := get(h, "/ground.tif", "Range", "bytes=5-9"); part.Body.Len() != 5 {
		t.Errorf("a range gave %d bytes", part.Body.Len())
	}
	if code := get(h, "/ground.tif", "If-None-Match", response.Header().Get("ETag")).Code; code != http.StatusNotModified {
		t.Errorf("an unchanged file gave %d", code)
	}
}

func TestOnlyAnAnswerWithABodyDeclaresOne(t *testing.T) {
	h := newHandler(folder(newSite(t)))
	failed := get(h, "/eddy-smoke.wasm", "Accept-Encoding", "gzip", "If-Match", `"another"`)
	declared := failed.Header().Get("Content-Length") + failed.Header().Get("Content-Encoding")
	if failed.Code != http.StatusPreconditionFailed || declared != "" {
		t.Errorf("got %d with %v", failed.Code, failed.Header())
	}
	whole := get(h, "/eddy-smoke.wasm", "Accept-Encoding", "gzip")
	if got := whole.Header().Get("Content-Length"); got != strconv.Itoa(whole.Body.Len()) {
		t.Errorf("%d bytes were declared as %q", whole.Body.Len(), got)
	}
}

func TestFolderWithoutItsSlashRedirects(t *testing.T) {
	response := get(newHandler(release("1")), "/articles/waves?g=3")
	if to := response.Header().Get("Location"); response.Code != http.StatusMovedPermanently || to != "./waves/?g=3" {
		t.Errorf("got %d to %q", response.Code, to)
	}
}
