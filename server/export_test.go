package main

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func release(version string) fstest.MapFS {
	site := fstest.MapFS{}
	for _, name := range []string{"index.html", "eddy.js", "eddy-smoke.wasm", "articles/waves/index.html"} {
		site[name] = &fstest.MapFile{Data: []byte(name + version)}
	}
	return site
}

func contentsOf(t *testing.T, dir string) map[string]string {
	files, err := readSite(os.DirFS(dir))
	must(t, err)
	texts := map[string]string{}
	for name, contents := range files {
		texts[name] = string(contents)
	}
	return texts
}

func write(t *testing.T, dir, name, text string) {
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func TestExportUpdatesAnEarlierExport(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "eddy")
	for _, version := range []string{"1", "1", "2", "1"} {
		must(t, export(release(version), dir, io.Discard))
		if got := contentsOf(t, dir); len(got) != 4 || got["articles/waves/index.html"] != "articles/waves/index.html"+version {
			t.Errorf("after version %s the folder holds %v", version, got)
		}
	}
}

func TestExportKeepsThePageThatTheUserPutBesideIt(t *testing.T) {
	dir := t.TempDir()
	must(t, export(release("1"), dir, io.Discard))
	write(t, dir, "index.html", "my blog")
	for _, version := range []string{"2", "3"} {
		var said strings.Builder
		must(t, export(release(version), dir, &said))
		got := contentsOf(t, dir)
		if got["index.html"] != "my blog" || got["eddy.js"] != "eddy.js"+version || !strings.Contains(said.String(), "Kept") {
			t.Errorf("it said %q and left %v", said.String(), got)
		}
	}
}

func TestExportThatWouldOverwriteWritesNothing(t *testing.T) {
	for name, prepare := range map[string]func(dir string){
		"a blog": func(dir string) { write(t, dir, "index.html", "my blog") },
		"a blog with a module": func(dir string) {
			write(t, dir, "index.html", "my blog")
			write(t, dir, "eddy.wasm", "copied by hand")
		},
		"a changed script": func(dir string) {
			must(t, export(release("1"), dir, io.Discard))
			write(t, dir, "eddy.js", "my patch")
		},
		"a link": func(dir string) {
			write(t, dir, "mine.js", "eddy.js2")
			must(t, os.Symlink("mine.js", filepath.Join(dir, "eddy.js")))
		},
	} {
		dir := t.TempDir()
		prepare(dir)
		before := contentsOf(t, dir)
		err := export(release("2"), dir, io.Discard)
		if after := contentsOf(t, dir); err == nil || !maps.Equal(before, after) {
			t.Errorf("%s: got %v, and %v became %v", name, err, before, after)
		}
	}
}

func TestExportKnowsTheFilesOfTheFirstRelease(t *testing.T) {
	dir, site := t.TempDir(), release("2")
	site["engine.d.ts"] = &fstest.MapFile{Data: []byte("new")}
	write(t, dir, "engine.d.ts", "export * from \"./types/engine.js\";\n")
	write(t, dir, "index.html", "my blog")
	must(t, export(site, dir, io.Discard))
	if got := contentsOf(t, dir); got["engine.d.ts"] != "new" || got["index.html"] != "my blog" {
		t.Errorf("the folder holds %v", got)
	}
}
