package diagram

import (
	"bytes"
	"math"
	"strconv"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// The font has only what a number and its unit need. A glyph is drawn with a round pen, in a box 100 high.
const characters = "0123456789.-em "

// penStroke is a line from (a, b) to (c, d), or if it has angles, an arc about (a, b) with the radii c and d.
// Angles are in degrees, clockwise from the right.
type penStroke struct{ glyph, a, b, c, d, from, to int16 }

var penStrokes = [...]penStroke{
	{0, 30, 50, 29, 50, 0, 360},
	{1, 12, 20, 36, 0, 0, 0}, {1, 36, 0, 36, 100, 0, 0},
	{2, 30, 27, 27, 27, 190, 400}, {2, 51, 44, 3, 100, 0, 0}, {2, 3, 100, 58, 100, 0, 0},
	{3, 29, 24, 25, 24, 200, 450}, {3, 29, 74, 28, 26, 270, 520},
	{4, 45, 100, 45, 0, 0, 0}, {4, 45, 0, 0, 70, 0, 0}, {4, 0, 70, 61, 70, 0, 0},
	{5, 53, 0, 11, 0, 0, 0}, {5, 11, 0, 7, 45, 0, 0}, {5, 28, 68, 30, 32, 225, 510},
	{6, 30, 69, 28, 31, 0, 360}, {6, 44, 66, 42, 66, 180, 276},
	{7, 2, 0, 58, 0, 0, 0}, {7, 58, 0, 20, 100, 0, 0},
	{8, 30, 23, 24, 23, 0, 360}, {8, 30, 73, 28, 27, 0, 360},
	{9, 30, 31, 28, 31, 0, 360}, {9, 16, 34, 42, 66, 0, 96},
	{10, 6, 97, 2, 2, 0, 360},
	{11, 2, 56, 44, 56, 0, 0},
	{12, 27, 67, 26, 33, 40, 360}, {12, 2, 67, 53, 67, 0, 0},
	{13, 0, 35, 0, 100, 0, 0}, {13, 19, 56, 19, 21, 180, 360}, {13, 38, 56, 38, 100, 0, 0},
	{13, 57, 56, 19, 21, 180, 360}, {13, 76, 56, 76, 100, 0, 0},
}

// advances is how far the pen moves on after each glyph.
var advances = [len(characters)]uint8{84, 84, 84, 84, 84, 84, 84, 84, 84, 84, 40, 70, 78, 100, 30}

// font writes text of one height, from glyphs that it has drawn once.
type font struct {
	// height is a digit's, in pixels. Each glyph has a square of the atlas, whose side is tile.
	height, tile int
	atlas        paint.Canvas
	text         []byte
}

// resize readies the font for digits of a height in pixels.
func (f *font) resize(height float32) {
	if whole := int(min(height, 200) + 0.5); whole != f.height {
		f.height, f.tile = whole, lanes.RoundUp(whole+2*margin(whole))
		f.drawAtlas()
	}
}

func margin(height int) int { return height/8 + 2 }

func (f *font) drawAtlas() {
	f.atlas.Reset(f.tile*len(characters), f.tile)
	clear(f.atlas.Bytes())
	scale, pen := float32(f.height)/100, paint.Pen{Color: light, Radius: float32(f.height) / 17, Alpha: 1}
	line := func(s *penStroke, x, y, toX, toY float32) {
		left, top := float32(int(s.glyph)*f.tile+margin(f.height)), float32(margin(f.height))+0.5
		f.atlas.Line(left+x*scale, top+y*scale, left+toX*scale, top+toY*scale, pen)
	}
	for i := range penStrokes {
		s := &penStrokes[i]
		if s.to == 0 {
			line(s, float32(s.a), float32(s.b), float32(s.c), float32(s.d))
		}
		// Overlapping pieces would thicken a small glyph, so each is some pixels long.
		pieces := int(s.to-s.from) * (f.height + 10) / 720
		for k := range pieces {
			x, y := s.onArc(k, pieces)
			toX, toY := s.onArc(k+1, pieces)
			line(s, x, y, toX, toY)
		}
	}
}

func (s *penStroke) onArc(k, pieces int) (x, y float32) {
	angle := (float64(s.from) + float64(s.to-s.from)*float64(k)/float64(pieces)) * math.Pi / 180
	return float32(s.a) + float32(s.c)*float32(math.Cos(angle)), float32(s.b) + float32(s.d)*float32(math.Sin(angle))
}

// setNumber makes a number the text to write. It keeps three digits of the largest number that it stands among.
func (f *font) setNumber(x, largest float64) {
	f.text = appendNumber(f.text[:0], x, largest)
}

func appendNumber(text []byte, x, largest float64) []byte {
	largest = max(largest, math.Abs(x))
	if x-x != 0 {
		return append(text, '-')
	}
	power := 0
	for math.Pow10(power) > largest && power > -30 {
		power--
	}
	for math.Pow10(power+1) <= largest && power < 38 {
		power++
	}
	least := math.Pow10(power - 2)
	if power <= 4 {
		least = min(least, 1)
	}
	if !(math.Abs(x) > least/2) {
		return append(text, '0')
	}
	if power < -3 || power > 4 {
		text = appendDecimals(text, x/math.Pow10(power), 2)
		return strconv.AppendInt(append(text, 'e'), int64(power), 10)
	}
	return appendDecimals(text, x, max(2-power, 0))
}

func appendDecimals(text []byte, x float64, decimals int) []byte {
	text = strconv.AppendFloat(text, x, 'f', decimals, 64)
	for decimals > 0 && text[len(text)-1] == '0' {
		text, decimals = text[:len(text)-1], decimals-1
	}
	return bytes.TrimSuffix(text, []byte{'.'})
}

// width returns that of the text, in pixels.
func (f *font) width() (pixels float32) {
	for _, c := range f.text {
		pixels += float32(f.advance(c))
	}
	return pixels - float32(f.height)/4
}

func (f *font) advance(c byte) int { return (int(advances[glyphOf(c)])*f.height + 60) / 100 }

func glyphOf(c byte) int { return bytes.IndexByte([]byte(characters), c) }

// write draws the text about a place in pixels.
func (f *font) write(canvas *paint.Canvas, x, y float32, color paint.Color) {
	if !(math.Abs(float64(x))+math.Abs(float64(y)) < 1e6) {
		return
	}
	left, top := int(x-f.width()/2+0.5)-margin(f.height), int(y-float32(f.height)/2)-margin(f.height)
	for _, c := range f.text {
		from, to := max(-left, 0), min(f.tile, canvas.W-left)
		for j := max(-top, 0); j < min(f.tile, canvas.H-top) && from < to; j++ {
			stencil(canvas.Row(top+j).Shift(left+from), f.atlas.Row(j).Shift(glyphOf(c)*f.tile+from), &color, to-from)
		}
		left += f.advance(c)
	}
}

// stencil lays a colour on n pixels, through the alpha of others.
//
//go:noinline
func stencil(out, mask lanes.Row, color *paint.Color, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, paint.Over(out.At(i), color, paint.Channel(mask.At(i), 24).Masked(lanes.First(n-i))))
	}
}
