package paint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// Face is the part of a hexagon's upright side that one column of the picture shows.
type Face struct {
	X, Top, Bottom int
	// I and J are the cell, and NormalX and NormalY point out of it.
	I, J             int
	NormalX, NormalY float32
}

// hexNormals point from a hexagon to three of its neighbours.
var hexNormals = [...][2]float64{{1, 0}, {0.5, spec.HexPitch}, {-0.5, spec.HexPitch}}

// MarchHexagons is [DepthMap.March] for cells that are level columns. Each column of the picture walks from one
// hexagon to the next, so their edges are exact. It appends the upright faces that show.
func (d *DepthMap) MarchHexagons(c *Camera, top *grid.Field, view Viewport, foot float64, faces []Face) []Face {
	d.Clear(c.Flat)
	left, upper := view.ToMetres(0, 0)
	right, lower := view.ToMetres(float64(view.W), float64(view.H))
	for x := range lanes.RoundUp(d.W) {
		d.Columns = append(d.Columns, Column{c.Slice(float64(x)+0.5, left, upper, right, lower), Nothing, Nothing, Nothing})
		if column := &d.Columns[x]; column.Near < column.Far {
			w := hexWalk{DepthMap: d, camera: c, top: top, x: x}
			faces = w.run(column, foot, faces)
		}
	}
	d.outline()
	return faces
}

// hexWalk is one column of the picture on its way through the hexagons. Lengths on the map are in cells.
type hexWalk struct {
	*DepthMap
	camera *Camera
	top    *grid.Field
	x      int
	// The column is at start + depth · step, in the hexagon around centre.
	start, step, centre [2]float64
	// horizon is the highest row that has been reached.
	horizon float64
	exits   [len(hexNormals)]hexExit
}

// hexExit is a side with the outward normal (x, y). The column crosses it at the depth (offset + normal · centre) · perCell.
type hexExit struct{ x, y, offset, perCell float64 }

func (w *hexWalk) run(column *Column, foot float64, faces []Face) []Face {
	c, depth := w.camera, column.Near
	perMetre := float64(w.top.W) / c.Flat.Width
	x, y := c.Ground(float64(w.x)+0.5, 0)
	toX, toY := c.Ground(float64(w.x)+0.5, 1)
	w.start, w.step = [2]float64{x * perMetre, y * perMetre}, [2]float64{(toX - x) * perMetre, (toY - y) * perMetre}
	i, j := nearestCell(w.top, float32(w.start[0]+depth*w.step[0]), float32(w.start[1]+depth*w.step[1]))
	w.centre, w.horizon = [2]float64{float64(w.top.RowX(j)) + float64(i), float64(w.top.RowY(j))}, w.rowOf(depth, foot)
	z := float64(w.top.At(i, j))
	column.FootRow, column.NearRow = float32(w.horizon), float32(w.rowOf(depth, z))
	w.upright(depth, float64(column.NearRow))
	w.orient()
	for {
		exit, normal := w.leave()
		depth = lanes.Lesser(lanes.Greater(exit, depth), column.Far)
		row := w.rowOf(depth, z)
		crest := row < w.horizon
		if crest {
			w.level(row, z)
		}
		if depth == column.Far {
			column.FarRow = float32(row)
			break
		}
		j = cut((w.centre[1]-float64(w.top.Y))/spec.HexPitch+0.5, w.top.H-1)
		i = cut(w.centre[0]-float64(w.top.RowX(j))+0.5, w.top.W-1)
		z = float64(w.top.At(i, j))
		next := w.rowOf(depth, z)
		if crest && math.Abs(next-row) > 0.7 {
			w.edge(row, normal)
		}
		if next < w.horizon-0.7 {
			faces = append(faces, Face{w.x, cut(next+0.5, w.H), cut(w.horizon+0.5, w.H), i, j, float32(-normal.x), float32(-normal.y)})
			w.edge(next, normal)
		}
		w.upright(depth, next)
	}
	strip := w.x &^ (lanes.Width - 1)
	w.Cover(Span{strip, strip + lanes.Width}, cut(w.horizon, w.H), cut(float64(column.FootRow)+1, w.H))
	return faces
}

// orient turns each pair of a hexagon's sides so that the column leaves by the first.
func (w *hexWalk) orient() {
	for k, n := range &hexNormals {
		speed := n[0]*w.step[0] + n[1]*w.step[1]
		if speed < 0 {
			n = [2]float64{-n[0], -n[1]}
		}
		w.exits[k] = hexExit{n[0], n[1], 0.5 - n[0]*w.start[0] - n[1]*w.start[1], 1 / (math.Abs(speed) + 1e-100)}
	}
}

// leave moves on to the next hexagon. It returns the depth of the side between the two, and the way through it.
func (w *hexWalk) leave() (float64, *hexExit) {
	nearest, through := math.MaxFloat64, &w.exits[0]
	for k := range w.exits {
		e := &w.exits[k]
		if depth := (e.offset + e.x*w.centre[0] + e.y*w.centre[1]) * e.perCell; depth < nearest {
			nearest, through = depth, e
		}
	}
	w.centre[0] += through.x
	w.centre[1] += through.y
	return nearest, through
}

func (w *hexWalk) rowOf(depth, z float64) float64 {
	c := w.camera
	return c.CentreY - (depth*c.SinPitch+(z-c.Z)*c.Rise())/(1+c.Convergence*depth)
}

// upright fills the rows above the horizon that show a face at one depth, up to a row.
func (w *hexWalk) upright(depth, row float64) {
	if row >= w.horizon {
		return
	}
	out, stride := w.Row(0).Shift(w.x), w.stride()
	for y, end := cut(row+0.5, w.H), cut(w.horizon+0.5, w.H); y < end; y++ {
		out.Set(y*stride, float32(depth))
	}
	w.horizon = row
}

// level fills the rows above the horizon that show a level top at the height z, up to a row.
func (w *hexWalk) level(row, z float64) {
	c, out, stride := w.camera, w.Row(0).Shift(w.x), w.stride()
	height, centre, sin, convergence := (z-c.Z)*c.Rise(), c.CentreY-0.5, c.SinPitch, c.Convergence
	for y, end := cut(row+0.5, w.H), cut(w.horizon+0.5, w.H); y < end; y++ {
		up := centre - float64(y)
		out.Set(y*stride, float32((up-height)/(sin-up*convergence)))
	}
	w.horizon = row
}

// edge notes a level edge of a face, to be smoothed.
func (w *hexWalk) edge(row float64, normal *hexExit) {
	c := w.camera
	across, away := normal.x*c.SinYaw-normal.y*c.CosYaw, -normal.y*c.SinYaw-normal.x*c.CosYaw
	across -= (float64(w.x) + 0.5 - c.CentreX) * c.Convergence * away
	w.addEdge(w.x, float32(row), float32(((c.CentreY-row)*c.Convergence-c.SinPitch)*away/across))
}

// Draw fills the face with the first of four pixels.
func (f *Face) Draw(canvas *Canvas, pixels lanes.Vec) {
	words, pixel := lanes.Words(canvas.pixels), uint32(lanes.Bits(pixels).GetElem(0))
	for y := f.Top; y < f.Bottom && f.X < canvas.W; y++ {
		words[y*canvas.W+f.X] = pixel
	}
}
