package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestFramesArePicturesThatMove(t *testing.T) {
	out := t.TempDir()
	if err := record("plume", 2, 2, out); err != nil {
		t.Fatal(err)
	}
	first, _ := os.ReadFile(filepath.Join(out, "0000.png"))
	second, _ := os.ReadFile(filepath.Join(out, "0001.png"))
	size, err := png.DecodeConfig(bytes.NewReader(second))
	if err != nil || size.Width*size.Height < 250_000 || bytes.Equal(first, second) {
		t.Errorf("the second frame is %+v (%v), and the same as the first: %v", size, err, bytes.Equal(first, second))
	}
}
