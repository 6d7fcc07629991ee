package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// handler serves the files of a site, and nothing else: no listings and no hidden files.
type handler struct {
	site  fs.FS
	mutex sync.Mutex
	ready map[string]*asset
}

// asset is a file, ready to send.
type asset struct {
	modified     time.Time
	plain, small []byte
	hash         string
}

func newHandler(site fs.FS) *handler {
	h := &handler{site: site, ready: map[string]*asset{}}
	// Compressing the module takes a moment, which the first reader should not wait for.
	h.find("/eddy.wasm")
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
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file := h.find(name)
	if file == nil {
		http.NotFound(w, r)
		return
	}
	// The browser asks each time and is mostly told "not modified", so a rebuilt file is never stale.
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Content-Type", contentType(name))
	body, tag := file.plain, file.hash
	if len(file.small) < len(body)*9/10 && acceptsGzip(r) && r.Header.Get("Range") == "" {
		body, tag = file.small, tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Length", strconv.Itoa(len(body)))
	}
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

// find returns the file at a URL's path, or nil.
func (h *handler) find(urlPath string) *asset {
	name := strings.TrimPrefix(urlPath, "/")
	if !fs.ValidPath(name) || strings.Contains("/"+name, "/.") {
		return nil
	}
	// One file is open at a time, however many connections there are.
	h.mutex.Lock()
	defer h.mutex.Unlock()
	info, err := fs.Stat(h.site, name)
	if err != nil || !info.Mode().IsRegular() {
		delete(h.ready, name)
		return nil
	}
	if old := h.ready[name]; old != nil && old.modified.Equal(info.ModTime()) && int64(len(old.plain)) == info.Size() {
		return old
	}
	plain, err := fs.ReadFile(h.site, name)
	if err != nil {
		return nil
	}
	h.ready[name] = &asset{info.ModTime(), plain, compress(plain), fmt.Sprintf("%.12x", sha256.Sum256(plain))}
	return h.ready[name]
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
