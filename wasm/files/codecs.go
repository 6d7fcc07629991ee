//go:build js && wasm

package main

import (
	"bytes"
	"image"
	"image/draw"

	"golang.org/x/image/webp"

	"eddy/sim/dem"
	"eddy/sim/spec"
)

func expandLZW(a args) (any, error) { return dem.ExpandLZW(a.bytes, a.whole("size")) }

// decodeWebP returns a picture's width, height and RGBA bytes, and whether it is lossless.
func decodeWebP(a args) (any, error) {
	// The picture is held whole, several times over.
	const mostPixels = 8192 * 4096
	shape, err := webp.DecodeConfig(bytes.NewReader(a.bytes))
	if err != nil {
		return nil, err
	}
	if shape.Width*shape.Height > mostPixels {
		return nil, &spec.Error{Key: "terrain", Problem: "a WebP may have 33 million pixels; crop it, or save it as a PNG"}
	}
	picture, err := webp.Decode(bytes.NewReader(a.bytes))
	if err != nil {
		return nil, err
	}
	rgba, lossless := picture.(*image.NRGBA)
	if !lossless {
		rgba = image.NewNRGBA(picture.Bounds())
		draw.Draw(rgba, rgba.Rect, picture, image.Point{}, draw.Src)
	}
	return []any{float64(rgba.Rect.Dx()), float64(rgba.Rect.Dy()), rgba.Pix, lossless}, nil
}
