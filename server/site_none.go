//go:build !site

package main

import (
	"errors"
	"io/fs"
)

func builtInSite() (fs.FS, error) {
	return nil, errors.New(`this build has no site inside: give -dir dist, or build it with "make install"`)
}
