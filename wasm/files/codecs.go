//go:build js && wasm

package main

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"io"

	"golang.org/x/image/tiff/lzw"
	"golang.org/x/image/webp"

	"eddy/sim/spec"
)

// expandLZW decompresses a TIFF strip or tile. The geotiff library's own LZW is too slow for a whole degree of ground.
func expandLZW(a args) (any, error) {
	var out bytes.Buffer
	out.Grow(min(a.whole("size"), 4*len(a.bytes)) + bytes.MinRead)
	_, err := out.ReadFrom(io.LimitReader(lzw.NewReader(bytes.NewReader(a.bytes), lzw.MSB, 8), int64(a.whole("size"))))
	// Some writers leave out the end code.
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	return out.Bytes(), nil
}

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
