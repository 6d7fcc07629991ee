package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// export writes the site into a folder. It replaces an earlier export, but nobody else's files.
func export(site fs.FS, dir string, out io.Writer) error {
	var names []string
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	if !exists(dir, "eddy.wasm") {
		for _, name := range names {
			if exists(dir, name) {
				return fmt.Errorf("%s is not Eddy's and would be overwritten: export to a folder of its own, such as %s",
					filepath.Join(dir, name), filepath.Join(dir, "eddy"))
			}
		}
	}
	for _, name := range names {
		if err := copyFile(site, name, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "Wrote %d files to %s\n", len(names), dir)
	return nil
}

func exists(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}

func copyFile(site fs.FS, name, to string) error {
	contents, err := fs.ReadFile(site, name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, contents, 0o644)
}
