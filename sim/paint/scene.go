package paint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// Tilter is the painter of a model that has heights.
type Tilter interface {
	// Survey gives a scene its surface, and returns the heights for the camera to frame.
	Survey(scene *Scene, exaggeration float64) Block
	// PaintTilted fills the canvas from a scene that has just been surveyed, and gives the scene its depths.
	PaintTilted(canvas *Canvas, scene *Scene, block Block, look *spec.Look, time float64)
}

// BodyPicker is a painter whose bodies stand out of the surface or lie under it.
type BodyPicker interface {
	// PickBody returns the body that a place in the picture shows, or -1, and the point on it in metres.
	PickBody(scene *Scene, px, py float64) (body int, x, y, z float64)
}

// Scene is a model's surface and the camera that sees it: all that is needed to go between a picture and the domain.
type Scene struct {
	Camera
	// Top is the height of the surface in each cell, in metres. It is nil for a model that has no heights.
	Top *grid.Field
	// Columns is true if each cell is drawn as a level column.
	Columns bool
	// Depths is what each pixel of a tilted picture shows. It is nil for a flat one.
	Depths *DepthMap
}

// Height returns the height of the surface at a point in metres.
func (s *Scene) Height(x, y float64) float64 {
	if s.Top == nil {
		return 0
	}
	perMetre := float64(s.Top.W) / s.Flat.Width
	if s.Columns {
		return float64(s.Top.At(nearestCell(s.Top, float32(x*perMetre), float32(y*perMetre))))
	}
	return float64(s.Top.Sample(float32(x*perMetre), float32(y*perMetre)))
}

// Heights returns the surface on an even grid over the domain, with at most so many samples along a side.
func (s *Scene) Heights(most int) (heights []float32, w, h int) {
	w, h = min(s.Top.W, most), min(s.Top.H, most)
	var stretch Stretch
	stretch.Begin(s.Top, Bounded, w, h)
	heights = make([]float32, w*h+lanes.Width)
	for j := range h {
		lanes.Copy(lanes.RowAt(heights, j*w), stretch.Row(j), w)
	}
	return heights[:w*h], w, h
}

// nearestCell returns the sample whose centre is nearest. On hexagons that may lie in the next row.
func nearestCell(f *grid.Field, x, y float32) (column, row int) {
	least, upper := float32(math.MaxFloat32), cut(float64((y-f.Y)/f.Pitch), f.H-1)
	for j := upper; j <= min(upper+1, f.H-1); j++ {
		i := cut(float64(x-f.RowX(j)+0.5), f.W-1)
		if distance := length(x-f.RowX(j)-float32(i), y-f.RowY(j)); distance < least {
			least, column, row = distance, i, j
		}
	}
	return column, row
}

// Locate returns the place of a point in the picture, and false if the surface hides it.
func (s *Scene) Locate(x, y, z float64) (px, py float64, seen bool) {
	px, py, depth := s.Project(x, y, z)
	if s.Depths == nil || !(px >= 0 && py >= 0 && px < float64(s.Flat.W) && py < float64(s.Flat.H)) {
		return px, py, true
	}
	// The point may lie anywhere in its pixel, so the row above has a say.
	column, row := int(px), int(py)
	shown := max(s.Depths.Row(row).Get(column), s.Depths.Row(max(row-1, 0)).Get(column))
	return px, py, depth < float64(shown)+1.5*s.cellDepth()+2
}

func (s *Scene) cellDepth() float64 { return s.Scale * s.Flat.Width / float64(s.Top.W) }

// PickLevel returns the point of the level plane at height z that a place in the picture shows.
func (s *Scene) PickLevel(px, py, z float64) (x, y float64, ok bool) {
	depth, ok := s.Depth(py, z)
	if s.SinPitch == 0 {
		// A section shows only its own line.
		depth, ok = 0, true
	}
	x, y = s.Ground(px, depth)
	return x, y, ok
}

// Pick returns the point of the surface that a place in the picture shows. The block's sides are not its surface.
func (s *Scene) Pick(px, py float64) (x, y, z float64, ok bool) {
	width, height := s.Flat.Width, s.Flat.Height
	slack := 1e-6 * (width + height)
	if s.CosPitch == 0 || s.SinPitch == 0 {
		x, y, _ = s.PickLevel(px, py, 0)
		ok = x >= -slack && y >= -slack && x <= width+slack && y <= height+slack
	} else {
		var depth float64
		depth, ok = s.cast(px, py, s.Slice(px, -slack, -slack, width+slack, height+slack))
		x, y = s.Ground(px, depth)
	}
	x, y = min(max(x, 0), width), min(max(y, 0), height)
	return x, y, s.Height(x, y), ok
}

// cast walks a column from the front to where the surface first reaches row py.
func (s *Scene) cast(px, py float64, slice Slice) (depth float64, ok bool) {
	// clearance is how far the surface is below the row, in pixels.
	clearance := func(depth float64) float64 {
		x, y := s.Ground(px, depth)
		_, row, _ := s.Project(x, y, s.Height(x, y))
		return row - py
	}
	const graze = 0.02
	if !(slice.Near <= slice.Far) || clearance(slice.Near) < -0.5 {
		return 0, false
	}
	step := max(s.cellDepth()/8, (slice.Far-slice.Near)/20_000)
	for before := slice.Near; ; before = depth {
		depth = min(before+step, slice.Far)
		if clearance(depth) <= graze {
			for range 24 {
				if middle := (before + depth) / 2; clearance(middle) <= graze {
					depth = middle
				} else {
					before = middle
				}
			}
			return depth, true
		}
		if depth == slice.Far {
			return depth, clearance(depth) < 0.5
		}
	}
}
