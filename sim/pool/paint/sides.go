package poolpaint

import (
	"math"

	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// inward points into the pool from each side.
var inward = [...][2]float64{spec.Left: {1, 0}, spec.Right: {-1, 0}, spec.Top: {0, 1}, spec.Bottom: {0, -1}}

// placeSides adds the closed sides that face the eye. Each grows from nothing as it turns into view.
func (p *Painter) placeSides(camera *paint.Camera, block paint.Block, look *spec.Look) {
	width, height := p.config.Extent()
	eyeX, eyeY, _ := camera.Eye()
	var thickness [len(inward)]float64
	for side, in := range &inward {
		x, y := eyeX-width*(1-in[0])/2, eyeY-height*(1-in[1])/2
		if p.closed(spec.Side(side)) {
			facing := (x*in[0] + y*in[1]) / math.Hypot(x, y)
			thickness[side] = slab * min(width, height) * min(max(20*facing, 0), 1, 4*camera.CosPitch)
		}
	}
	left, top := -thickness[spec.Left], -thickness[spec.Top]
	right, bottom := width+thickness[spec.Right], height+thickness[spec.Bottom]
	for side, in := range &inward {
		if thickness[side] == 0 {
			continue
		}
		x, y, length := (left+right)/2, (height-in[1]*(height+thickness[side]))/2, right-left
		if in[0] != 0 {
			x, y, length = (width-in[0]*(width+thickness[side]))/2, (top+bottom)/2, bottom-top
		}
		axes := [3][3]float64{{math.Abs(in[1]), math.Abs(in[0])}, {in[0], in[1]}, {2: 1}}
		s := solid{index: -1, dry: true, order: math.Inf(-1)}
		s.centre = [3]float32{float32(x) * p.scale, float32(y) * p.scale, float32(block.Bottom+block.Rim) / 2 * p.rise}
		for k, size := range [...]float64{length, thickness[side], block.Rim - block.Bottom} {
			s.half[k] = float32(size/2) * p.scale
		}
		for k, axis := range &axes {
			s.axes[k] = [3]float32{float32(axis[0]), float32(axis[1]), float32(axis[2]) * p.scale / p.rise}
		}
		s.orient(&axes)
		s.measure()
		s.colors = [3]paint.Color{paint.Hex(p.palette.trim).Linear(), p.wallColor(look).Linear()}
		s.perTile = s.axes[0][0]*p.tiles.perX + s.axes[0][1]*p.tiles.perY
		s.tileStart, s.coping = s.axes[0][0]*s.centre[0]+s.axes[0][1]*s.centre[1], 0.3*float32(p.model.Freeboard())*p.scale
		p.solids = append(p.solids, s)
	}
}

// describeCut finds what each column shows of the pool's cut sides.
func (p *Painter) describeCut(camera *paint.Camera) {
	t := &p.tilted
	floor, _ := p.model.Floor()
	ground := paint.Scene{Camera: *camera, Top: floor}
	t.rows.Lend(camera.Flat.W, &t.nearRows, &t.cutFloors, &t.sideLights, &t.sharpness, &t.wallDepths)
	lanes.Fill(t.wallDepths, paint.Nothing, camera.Flat.W)
	for x := range t.depths.Columns {
		column := &t.depths.Columns[x]
		in := inward[column.Enters]
		t.nearRows.Set(x, column.NearRow)
		slope := t.depths.ColumnSlope(x, func(c *paint.Column) float32 { return c.FootRow })
		t.sharpness.Set(x, 1/lanes.Lesser(lanes.Greater(max(slope, -slope), 1), 100))
		t.cutFloors.Set(x, p.rise*float32(ground.Height(camera.Ground(float64(x)+0.5, column.Near))))
		t.sideLights.Set(x, float32(0.5+0.16*in[0]+0.03*in[1]))
	}
}

// shadeCut gives the line the plain water of a chart's cut sides, which darkens with depth.
//
//go:noinline
func (p *Painter) shadeCut() {
	l, perDepth := &p.line, lanes.Splat(1/(p.rise*float32(p.config.Depth)))
	for c, colors := range [...][2]float32{{0.12, 0.4}, {0.25, 0.58}, {0.42, 0.72}} {
		for i := 0; i < l.n; i += lanes.Width {
			l.light[c].Put(i, lanes.Lerp(lanes.Splat(colors[0]), lanes.Splat(colors[1]), l.origin[2].At(i).Mul(perDepth)))
		}
	}
}

// cutSlab paints the cut edge of the floor, and the bright line where the surface is cut.
//
//go:noinline
func (p *Painter) cutSlab() {
	l, t, one := &p.line, &p.tilted, lanes.Splat(1)
	row, nearRows, stone := lanes.Splat(float32(l.y)+0.5), t.nearRows.Shift(l.left), p.palette.wall.Linear()
	perPixel, perDepth := lanes.Splat(float32(t.optics.camera.CosPitch)), lanes.Splat(1/(p.rise*float32(p.config.Depth)))
	for i := 0; i < l.n; i += lanes.Width {
		below := row.Sub(nearRows.At(i))
		cut := below.GreaterEqual(lanes.Splat(0))
		if !lanes.Any(cut) {
			continue
		}
		floor, sharp := t.cutFloors.At(l.left+i), t.sharpness.At(l.left+i)
		solid := paint.Coverage(floor.Sub(l.origin[2].At(i)).Mul(perPixel).Mul(sharp)).Masked(cut)
		meniscus := lanes.Within(lanes.Splat(2).Sub(below.Mul(sharp)), one).Mul(sharp.Sqrt()).Masked(cut)
		meniscus = meniscus.Mul(lanes.Splat(0.3 * p.palette.body[1]))
		light := t.sideLights.At(l.left + i)
		// Seen through the cut, the water has a body of its own, which is brightest under the surface.
		body, glow := lanes.Splat(0.45).Masked(cut), l.origin[2].At(i).Mul(perDepth)
		glow = glow.Mul(glow).Add(lanes.Splat(0.25)).Mul(light)
		for c := range l.light {
			water := lanes.Lerp(l.light[c].At(i), glow.Mul(lanes.Splat(p.palette.body[c])), body)
			l.light[c].Put(i, lanes.Lerp(water.Add(meniscus), light.Mul(lanes.Splat(stone[c])), solid))
		}
	}
}
