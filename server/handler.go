package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// maxCached is the size of the largest file that is compressed and kept in memory. Larger ones are streamed as they are.
const maxCached = 16 << 20

// handler serves the files of a site, and nothing else: no listings and no hidden files.
type handler struct {
	site  fs.FS
	mutex sync.Mutex
	cache map[string]*entry
}

// entry is one version of a file. The first request for it loads it, and only other requests for it wait.
type entry struct {
	info fs.FileInfo
	load func() (*asset, error)
}

// asset is a file, ready to send.
type asset struct {
	plain, gzipped []byte
	digest         string
}

func newHandler(site fs.FS) *handler {
	h := &handler{site: site, cache: map[string]*entry{}}
	// Compressing the modules takes a moment, which the first reader should not wait for.
	go func() {
		modules, _ := fs.Glob(site, "*.wasm")
		for _, name := range modules {
			if file := h.find(name); file != nil && file.info.Size() <= maxCached {
				_, _ = file.load()
			}
		}
	}()
	return h
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("X-Content-Type-Options", "nosniff")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD are served", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	// The browser asks each time and is mostly told "not modified", so a rebuilt file is never stale.
	header.Set("Cache-Control", "no-cache")
	file := h.find(name)
	switch {
	case file != nil && file.info.Size() > maxCached:
		header.Set("Content-Type", contentType(name))
		header.Set("ETag", fmt.Sprintf(`"%x-%x"`, file.info.ModTime().UnixNano(), file.info.Size()))
		http.ServeFileFS(w, r, h.site, name)
	case file != nil:
		serveCached(w, r, name, file)
	case h.find(name+"/index.html") != nil:
		// The address is relative, so that it also holds behind a proxy that adds a prefix.
		folder := url.URL{Path: "./" + path.Base(name) + "/", RawQuery: r.URL.RawQuery}
		header.Set("Location", folder.String())
		w.WriteHeader(http.StatusMovedPermanently)
	default:
		http.NotFound(w, r)
	}
}

func serveCached(w http.ResponseWriter, r *http.Request, name string, file *entry) {
	loaded, err := file.load()
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", contentType(name))
	body, tag := loaded.plain, loaded.digest
	if len(loaded.gzipped) < len(body)*9/10 && acceptsGzip(r) && r.Header.Get("Range") == "" {
		w, body, tag = gzippedResponse{w}, loaded.gzipped, tag+"-gzip"
	}
	w.Header().Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

// gzippedResponse declares the encoding only on an answer that carries the file.
type gzippedResponse struct{ http.ResponseWriter }

func (w gzippedResponse) WriteHeader(status int) {
	if status == http.StatusOK {
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.ResponseWriter.WriteHeader(status)
}

// find returns the present version of a file, or nil. It reads none of it.
func (h *handler) find(name string) *entry {
	if !fs.ValidPath(name) || strings.Contains("/"+name, "/.") {
		return nil
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	info, err := fs.Stat(h.site, name)
	if err != nil || !info.Mode().IsRegular() {
		delete(h.cache, name)
		return nil
	}
	old := h.cache[name]
	if old == nil || !old.info.ModTime().Equal(info.ModTime()) || old.info.Size() != info.Size() {
		h.cache[name] = &entry{info, sync.OnceValues(func() (*asset, error) { return h.read(name) })}
	}
	return h.cache[name]
}

func (h *handler) read(name string) (*asset, error) {
	plain, err := fs.ReadFile(h.site, name)
	if err != nil {
		// The next request tries again.
		h.mutex.Lock()
		defer h.mutex.Unlock()
		delete(h.cache, name)
		return nil, err
	}
	return &asset{plain, compress(plain), digest(plain)}, nil
}

func compress(plain []byte) []byte {
	var small bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	writer, _ := gzip.NewWriterLevel(&small, gzip.BestCompression)
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return small.Bytes()
}

func contentType(name string) string {
	if known := mime.TypeByExtension(path.Ext(name)); known != "" {
		return known
	}
	return "application/octet-stream"
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, params, err := mime.ParseMediaType(offer); err == nil && name == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
