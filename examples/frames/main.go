// Command frames writes a built-in scene as numbered PNG files:
//
//	go run ./examples/frames -scene plume -frames 30 -out frames
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"eddy/sim"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

func main() {
	name := flag.String("scene", "plume", "the built-in scene")
	frames := flag.Int("frames", 30, "how many frames to write")
	steps := flag.Int("steps", 2, "steps from one frame to the next")
	out := flag.String("out", "frames", "the folder to write to")
	flag.Parse()
	if err := record(*name, *frames, *steps, *out); err != nil {
		log.Fatal(err)
	}
}

func record(name string, frames, steps int, out string) error {
	config, err := scene.Named(name)
	if err != nil {
		return err
	}
	s, err := sim.New(config)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for frame := range frames {
		s.Step(steps)
		picture, err := s.Render(spec.Look{})
		if err != nil {
			return err
		}
		if err := writePNG(filepath.Join(out, fmt.Sprintf("%04d.png", frame)), picture); err != nil {
			return err
		}
	}
	return nil
}

func writePNG(path string, p sim.Picture) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	frame := &image.NRGBA{Pix: p.Pix, Stride: 4 * p.Width, Rect: image.Rect(0, 0, p.Width, p.Height)}
	return errors.Join(png.Encode(file, frame), file.Close())
}
