//go:build site

package main

import (
	"embed"
	"io/fs"
)

// The Makefile copies dist/ here for as long as it builds the program.
//
//go:embed site
var builtIn embed.FS

func builtInSite() (fs.FS, error) { return fs.Sub(builtIn, "site") }
