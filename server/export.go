package main

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// manifestName is the file in which an export lists what it wrote: a digest and a name on each line.
const manifestName = ".eddy-export"

// firstManifest lists what release 0.1.0 exported, since it left no manifest.
//
//go:embed export-0.1.0.txt
var firstManifest string

// manifest is a set of a manifest's lines.
type manifest map[string]bool

func parseManifest(text string) manifest {
	m := manifest{}
	for line := range strings.Lines(text) {
		m[strings.TrimSpace(line)] = true
	}
	return m
}

func (m manifest) bytes() []byte {
	return []byte(strings.Join(slices.Sorted(maps.Keys(m)), "\n") + "\n")
}

func digest(contents []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(contents)) }

func manifestLine(name string, contents []byte) string { return digest(contents) + " " + name }

// export writes the site into a folder. It replaces only files that an export wrote and nobody has changed since.
// Beside an earlier export it keeps the user's own pages, on which no script depends. Any other clash stops it
// before it writes anything.
func export(site fs.FS, dir string, out io.Writer) error {
	files, err := readSite(site)
	if err != nil {
		return err
	}
	listed, err := os.ReadFile(filepath.Join(dir, manifestName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	written := parseManifest(string(listed))
	for name, contents := range files {
		written[manifestLine(name, contents)] = true
	}
	known := parseManifest(firstManifest)
	maps.Copy(known, written)

	foreign, updating := findForeign(dir, slices.Sorted(maps.Keys(files)), known)
	for _, name := range foreign {
		if !updating || path.Ext(name) != ".html" {
			return fmt.Errorf("%s is not Eddy's, or was changed, and would be overwritten: move it away, "+
				"or export to a folder of its own, such as %s", filepath.Join(dir, name), filepath.Join(dir, "eddy"))
		}
		delete(files, name)
	}
	// The manifest goes first, so that an export that is cut short can be run again.
	if err := replaceFile(filepath.Join(dir, manifestName), written.bytes()); err != nil {
		return err
	}
	for name, contents := range files {
		if err := replaceFile(filepath.Join(dir, name), contents); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "Wrote %d files to %s\n", len(files), dir)
	for _, name := range foreign {
		fmt.Fprintf(out, "Kept your own %s. Move it away and export again to get Eddy's.\n", filepath.Join(dir, name))
	}
	return nil
}

func readSite(site fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != manifestName {
			files[name], err = fs.ReadFile(site, name)
		}
		return err
	})
}

// findForeign returns the names under which dir holds something that no export wrote, and whether it holds anything that one did.
func findForeign(dir string, names []string, known manifest) (foreign []string, exported bool) {
	for _, name := range names {
		file := filepath.Join(dir, name)
		info, err := os.Lstat(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil && info.Mode().IsRegular() {
			contents, err := os.ReadFile(file)
			if err == nil && known[manifestLine(name, contents)] {
				exported = true
				continue
			}
		}
		foreign = append(foreign, name)
	}
	return foreign, exported
}

// replaceFile writes a file whole or not at all.
func replaceFile(name string, contents []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(name), ".eddy-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(contents)
	if err := errors.Join(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), name)
}
