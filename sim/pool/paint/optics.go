package poolpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

const (
	// refraction is the ratio of the air's index to the water's. Nature's 0.75 would leave a shallow pool no depth to see.
	refraction = 0.82
	// waviness turns the steepened slopes into those that tilt a normal.
	waviness = 0.5
)

// optics is what the rays of a tilted picture depend on.
type optics struct {
	camera *paint.Camera
	// places finds a pixel on the map, and texels in the tables.
	places, texels        paint.Texels
	slopeX, slopeY, floor lanes.Table
	shaped                bool
	eye                   [3]float32
	// size is the pool's, and low and high the sides at which a ray stops: far off if they are open.
	size, low, high [2]float32
}

// aimOptics readies the painter for the first line.
func (p *Painter) aimOptics(camera *paint.Camera) {
	o, scale := &p.tilted.optics, camera.Scale
	width, height := p.config.Extent()
	o.camera, o.size, p.line.y = camera, [2]float32{float32(width * scale), float32(height * scale)}, 0
	o.places = camera.Texels(paint.Viewport{Left: 0.5, Top: 0.5, Across: scale, Down: scale, Width: 1, Height: 1})
	x, y, z := camera.Eye()
	o.eye = [3]float32{float32(x * scale), float32(y * scale), float32(z) * p.rise}
	for axis, sides := range [...][2]spec.Side{{spec.Left, spec.Right}, {spec.Top, spec.Bottom}} {
		o.low[axis], o.high[axis] = -1e4*o.size[axis], 1e4*o.size[axis]
		if p.closed(sides[0]) {
			o.low[axis] = 0
		}
		if p.closed(sides[1]) {
			o.high[axis] = o.size[axis]
		}
	}
}

// aimTables readies the slopes and the floor for sampling.
func (p *Painter) aimTables(camera *paint.Camera, samples paint.Viewport) {
	t, o := &p.tilted, &p.tilted.optics
	floor, _ := p.model.Floor()
	o.texels, o.slopeX, o.slopeY, o.shaped = camera.Texels(samples), t.slopeX.Table(), t.slopeY.Table(), floor != nil
	if o.shaped {
		t.floor.Resample(floor, paint.Bounded, samples, 0, p.rise)
		o.floor = t.floor.Table()
	}
}

// aimRays aims n rays from the eye, through the line's row from column x on, and stores them from pixel at on.
// Each starts where it meets the water, or if it misses, at a depth of 0.
//
//go:noinline
func (p *Painter) aimRays(depths lanes.Row, at, x, n int) {
	l, o, c := &p.line, &p.tilted.optics, p.tilted.optics.camera
	xs, ys, zs := l.origin[0].Shift(at), l.origin[1].Shift(at), l.origin[2].Shift(at)
	py := float64(l.y) + 0.5
	level, fall := lanes.Splat(float32(c.Level(py, 0))*p.rise), lanes.Splat(float32(c.Level(py, 1)-c.Level(py, 0))*p.rise)
	for i := 0; i < n; i += lanes.Width {
		zs.Put(i, depths.At(i).Masked(depths.At(i).Less(lanes.Splat(paint.Nothing))))
	}
	o.places.Locate(xs, ys, zs, x, n)
	dxs, dys, dzs := l.direction[0].Shift(at), l.direction[1].Shift(at), l.direction[2].Shift(at)
	eyeX, eyeY, eyeZ := lanes.Splat(o.eye[0]), lanes.Splat(o.eye[1]), lanes.Splat(o.eye[2])
	for i := 0; i < n; i += lanes.Width {
		z := zs.At(i).Mul(fall).Add(level)
		dx, dy, dz := xs.At(i).Sub(eyeX), ys.At(i).Sub(eyeY), z.Sub(eyeZ)
		perLength := lanes.Splat(1).Div(dx.Mul(dx).Add(dy.Mul(dy)).Add(dz.Mul(dz)).Sqrt())
		zs.Put(i, z)
		dxs.Put(i, dx.Mul(perLength))
		dys.Put(i, dy.Mul(perLength))
		dzs.Put(i, dz.Mul(perLength))
	}
}

// markCut sets the line's alpha to 1 on the surface and 0 on a cut side.
//
//go:noinline
func (p *Painter) markCut(nearRows lanes.Row) {
	alpha, row := p.line.alpha, lanes.Splat(float32(p.line.y)+0.5)
	for i, n := 0, p.line.n; i < n; i += lanes.Width {
		alpha.Put(i, lanes.Splat(1).Masked(row.Less(nearRows.At(i))))
	}
}

// refract bends the line's rays into the water by Snell's law, and finds the mirrored ones and Fresnel's share.
// Rays pass straight through a cut side, so that it shows a body's true draft.
//
//go:noinline
func (p *Painter) refract() {
	l, one := &p.line, lanes.Splat(1)
	slopeX, slopeY, top, dxs, dys, dzs := l.slopeX, l.slopeY, l.alpha, l.direction[0], l.direction[1], l.direction[2]
	mxs, mys, mzs, fresnel := l.mirrored[0], l.mirrored[1], l.mirrored[2], l.fresnel
	for i, n := 0, l.n; i < n; i += lanes.Width {
		nx, ny := slopeX.At(i).Mul(lanes.Splat(waviness)), slopeY.At(i).Mul(lanes.Splat(waviness))
		nz := one.Sub(nx.Mul(nx)).Sub(ny.Mul(ny)).Sqrt()
		dx, dy, dz := dxs.At(i), dys.At(i), dzs.At(i)
		cos := lanes.Positive(dx.Mul(nx).Add(dy.Mul(ny)).Add(dz.Mul(nz)).Neg())
		twice, grazing := cos.Add(cos), one.Sub(cos)
		mxs.Put(i, dx.Add(nx.Mul(twice)))
		mys.Put(i, dy.Add(ny.Mul(twice)))
		mzs.Put(i, dz.Add(nz.Mul(twice)).Abs())
		// Schlick's approximation, with a lower power than 5, since the eye is never very low.
		fresnel.Put(i, grazing.Mul(grazing).Mul(grazing).Mul(lanes.Splat(0.62)).Add(lanes.Splat(0.05)).Mul(top.At(i)))
		inside := cos.Mul(cos).Mul(lanes.Splat(refraction * refraction)).Add(lanes.Splat(1 - refraction*refraction)).Sqrt()
		along, across := top.At(i).Mul(lanes.Splat(refraction-1)).Add(one), cos.Mul(lanes.Splat(refraction)).Sub(inside).Mul(top.At(i))
		dxs.Put(i, dx.Mul(along).Add(nx.Mul(across)))
		dys.Put(i, dy.Mul(along).Add(ny.Mul(across)))
		dzs.Put(i, lanes.Min(dz.Mul(along).Add(nz.Mul(across)), lanes.Splat(-0.02)))
	}
}

// mirrorSky finds the light that the mirrored rays bring: pale at the horizon, glowing near the sun, and the sun itself.
//
//go:noinline
func (p *Painter) mirrorSky() {
	l, palette, one := &p.line, p.palette, lanes.Splat(1)
	mxs, mys, mzs, red, green, blue := l.mirrored[0], l.mirrored[1], l.mirrored[2], l.sky[0], l.sky[1], l.sky[2]
	// The pale band ends near what still water mirrors, so that the backs of waves catch it at any pitch.
	band := lanes.Splat(float32(p.tilted.optics.camera.SinPitch) + palette.band)
	for i, n := 0, l.n; i < n; i += lanes.Width {
		low := lanes.Within(band.Sub(mzs.At(i)).Mul(lanes.Splat(2.6)), one)
		low = low.Mul(low)
		r := low.Mul(lanes.Splat(palette.horizon[0])).Add(lanes.Splat(palette.zenith[0]))
		g := low.Mul(lanes.Splat(palette.horizon[1])).Add(lanes.Splat(palette.zenith[1]))
		b := low.Mul(lanes.Splat(palette.horizon[2])).Add(lanes.Splat(palette.zenith[2]))
		toSun := mix(toSunX, mxs.At(i), toSunY, mys.At(i)).Add(mzs.At(i).Mul(lanes.Splat(toSunZ)))
		if lanes.Any(toSun.Greater(lanes.Splat(0.93))) {
			glow := lanes.Positive(toSun.Sub(lanes.Splat(0.93)).Mul(lanes.Splat(14)))
			glint := lanes.Positive(toSun.Sub(lanes.Splat(0.994)).Mul(lanes.Splat(900)))
			glow, glint = glow.Mul(glow).Mul(glow.Add(glow)), glint.Mul(glint)
			r = r.Add(glow.Mul(lanes.Splat(palette.glow[0]))).Add(glint)
			g = g.Add(glow.Mul(lanes.Splat(palette.glow[1]))).Add(glint)
			b = b.Add(glow.Mul(lanes.Splat(palette.glow[2]))).Add(glint)
		}
		red.Put(i, r)
		green.Put(i, g)
		blue.Put(i, b)
	}
}

// addReflection mixes the mirrored light in.
//
//go:noinline
func (p *Painter) addReflection() {
	l := &p.line
	for c, light := range &l.light {
		sky, fresnel := l.sky[c], l.fresnel
		for i, n := 0, l.n; i < n; i += lanes.Width {
			light.Put(i, lanes.Lerp(light.At(i), sky.At(i), fresnel.At(i)))
		}
	}
}

// floorSteps is how many steps a ray takes from the surface down to the level 0, in search of a shaped floor.
const floorSteps = 4

// reachFloor sets each ray's reach to where it meets the floor.
func (p *Painter) reachFloor() {
	l, o := &p.line, &p.tilted.optics
	reachZero(l.reach, l.origin[2], l.direction[2], l.n)
	if !o.shaped {
		return
	}
	view := &p.tilted.floor.Viewport
	perX, perY := float32(view.Across)/o.size[0], float32(view.Down)/o.size[1]
	paint.Rescale(l.step, l.reach, 0, 1.0/floorSteps, l.n)
	lanes.Fill(l.clearance, 1, l.n)
	// Going back up the ray leaves the nearest crossing.
	for steps := float32(floorSteps); steps >= 0; steps-- {
		advance(l.xs, l.origin[0], l.direction[0], l.step, steps, perX, float32(view.Left-0.5), l.n)
		advance(l.ys, l.origin[1], l.direction[1], l.step, steps, perY, float32(view.Top-0.5), l.n)
		o.floor.Bilinear(l.floor, l.xs, l.ys, l.n)
		l.crossFloor(steps)
	}
}

// crossFloor shortens the rays that pass under the floor in the step after so many.
//
//go:noinline
func (l *line) crossFloor(steps float32) {
	z, dz, step, floor, clearance, reach := l.origin[2], l.direction[2], l.step, l.floor, l.clearance, l.reach
	count, zero := lanes.Splat(steps), lanes.Splat(0)
	for i, n := 0, l.n; i < n; i += lanes.Width {
		here, next := z.At(i).Add(dz.At(i).Mul(step.At(i)).Mul(count)).Sub(floor.At(i)), clearance.At(i)
		crossing := count.Add(here.Div(here.Sub(next))).Mul(step.At(i))
		reach.Put(i, crossing.IfElse(here.Greater(zero).And(next.LessEqual(zero)), reach.At(i)))
		clearance.Put(i, here)
	}
}

// advance sets out to the place so many steps along each ray, times a scale and plus an offset.
//
//go:noinline
func advance(out, origin, direction, step lanes.Row, steps, scale, offset float32, n int) {
	count, scaled, added := lanes.Splat(steps), lanes.Splat(scale), lanes.Splat(offset)
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, origin.At(i).Add(direction.At(i).Mul(step.At(i)).Mul(count)).Mul(scaled).Add(added))
	}
}

//go:noinline
func reachZero(reach, z, dz lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		reach.Put(i, lanes.Positive(z.At(i).Neg().Div(dz.At(i))))
	}
}

// findSides stops each ray at a side if that comes before the floor, and finds the tile that it meets, and its sunlight.
// A side, or the floor beyond an open one, takes the sunlight of the floor's mirror image in it.
func (p *Painter) findSides() {
	l, o := &p.line, &p.tilted.optics
	// The sunlight's own border is dark, since no rays come from beyond it.
	inset := 0.2 * p.apparentDepth * p.scale
	landAlong(l.tileA, l.xs, l.origin[0], l.direction[0], l.reach, p.tiles.perX, inset, o.size[0]-inset, l.n)
	landAlong(l.tileB, l.ys, l.origin[1], l.direction[1], l.reach, p.tiles.perY, inset, o.size[1]-inset, l.n)
	p.sunlight.locate(l.xs, l.ys, l.xs, l.ys, 1/p.scale, 1/p.scale, l.n)
	p.sunlight.table.Bilinear(l.sun, l.xs, l.ys, l.n)
	p.tileFloor()
}

// landAlong gives one coordinate of the rays' ends in tiles, and mirrored back between low and high.
//
//go:noinline
func landAlong(tiles, folded, origin, direction, reach lanes.Row, perPixel, low, high float32, n int) {
	per, least, most, width := lanes.Splat(perPixel), lanes.Splat(low), lanes.Splat(high), lanes.Splat(high-low)
	for i := 0; i < n; i += lanes.Width {
		x := origin.At(i).Add(direction.At(i).Mul(reach.At(i)))
		tiles.Put(i, x.Mul(per))
		folded.Put(i, most.Sub(width.Sub(x.Sub(least).Abs()).Abs()))
	}
}

// tileFloor finds the path, the border and the tone where rays end on the floor, and leaves the others to [Painter.tileSide].
//
//go:noinline
func (p *Painter) tileFloor() {
	l, o, t, one := &p.line, &p.tilted.optics, &p.tiles, lanes.Splat(1)
	left, right := lanes.Splat(o.low[0]*t.perX), lanes.Splat(o.high[0]*t.perX)
	top, bottom := lanes.Splat(o.low[1]*t.perY), lanes.Splat(o.high[1]*t.perY)
	perDepth := 1 / (p.rise * float32(p.config.Depth))
	tileA, tileB, reach, path, border, tone := l.tileA, l.tileB, l.reach, l.path, l.border, l.tone
	z, dz := l.origin[2], l.direction[2]
	for i, n := 0, l.n; i < n; i += lanes.Width {
		a, b := tileA.At(i), tileB.At(i)
		across, down := lanes.AtMost(a.Sub(left), right.Sub(a)), lanes.AtMost(b.Sub(top), bottom.Sub(b))
		nearest := lanes.AtMost(across, down)
		if lanes.Any(nearest.Less(lanes.Splat(0))) {
			p.tileSide(i)
			continue
		}
		floor := z.At(i).Add(dz.At(i).Mul(reach.At(i)))
		path.Put(i, mix(alongRay*perDepth, reach.At(i), -downward*perDepth, floor).Add(lanes.Splat(downward)).Abs())
		border.Put(i, nearest)
		across, down = across.Add(one), down.Add(one)
		tone.Put(i, lanes.Splat(1.08).Sub(across.Add(down).Div(across.Mul(down)).Mul(lanes.Splat(0.36))))
	}
}

// Light comes down to a tile, and then goes along the ray. These weigh the two in its path through the water.
const downward, alongRay = 0.38, 0.42

// tileSide is [Painter.tileFloor] for four rays of which some meet a side first.
//
//go:noinline
func (p *Painter) tileSide(i int) {
	l, o, t, one, zero := &p.line, &p.tilted.optics, &p.tiles, lanes.Splat(1), lanes.Splat(0)
	depth := p.rise * float32(p.config.Depth)
	x, y, dx, dy, toFloor := l.origin[0].At(i), l.origin[1].At(i), l.direction[0].At(i), l.direction[1].At(i), l.reach.At(i)
	toSide := lanes.Splat(o.low[0]).IfElse(dx.Less(zero), lanes.Splat(o.high[0])).Sub(x).Div(dx).Abs()
	toEnd := lanes.Splat(o.low[1]).IfElse(dy.Less(zero), lanes.Splat(o.high[1])).Sub(y).Div(dy).Abs()
	reach := lanes.AtMost(lanes.AtMost(toSide, toEnd), toFloor)
	l.reach.Put(i, reach)
	sunk := lanes.Splat(depth).Sub(l.origin[2].At(i)).Sub(l.direction[2].At(i).Mul(reach))
	l.path.Put(i, mix(alongRay/depth, reach, downward/depth, sunk.Abs()))

	a, b := x.Add(dx.Mul(reach)).Mul(lanes.Splat(t.perX)), y.Add(dy.Mul(reach)).Mul(lanes.Splat(t.perY))
	up, under := l.direction[2].At(i).Mul(reach.Sub(toFloor)).Mul(lanes.Splat(t.perY)), sunk.Mul(lanes.Splat(t.perY))
	across := lanes.AtMost(a.Sub(lanes.Splat(o.low[0]*t.perX)).Abs(), a.Sub(lanes.Splat(o.high[0]*t.perX)).Abs())
	down := lanes.AtMost(b.Sub(lanes.Splat(o.low[1]*t.perY)).Abs(), b.Sub(lanes.Splat(o.high[1]*t.perY)).Abs())
	onSide := reach.Less(toFloor)
	// On a side, the second coordinate is the depth, and the band of trim lies at the waterline.
	l.tileA.Put(i, b.IfElse(onSide.And(toSide.Less(toEnd)), a))
	l.tileB.Put(i, under.Add(lanes.Splat(0.5)).IfElse(onSide, b))
	l.border.Put(i, lanes.Positive(under).Add(lanes.Splat(trimAt)).IfElse(onSide, lanes.AtMost(across, down)))
	corners := one.Div(across.Add(one)).Add(one.Div(down.Add(one))).Add(one.Div(up.Add(one)))
	l.tone.Put(i, lanes.Splat(1.44).Sub(corners.Mul(lanes.Splat(0.36))))

	// A side has the floor's caustics, but not its shadows. The left and top ones face away from the sun.
	own := lanes.Splat(0.85).IfElse(dx.IfElse(toSide.Less(toEnd), dy).Greater(zero), lanes.Splat(0.3))
	l.sun.Put(i, lanes.AtLeast(l.sun.At(i), one).Mul(own).IfElse(onSide, l.sun.At(i)))
}

// meetWalls shows the painted walls under water. Rows come from far to near, so the wall that a ray may meet is
// the last that its column has shown above the water.
//
//go:noinline
func (p *Painter) meetWalls(depths lanes.Row, color paint.Color) {
	l, t, one := &p.line, &p.tilted, lanes.Splat(1)
	walls, sin, cos := t.wallDepths.Shift(l.left), float32(t.optics.camera.SinYaw), float32(t.optics.camera.CosYaw)
	perDepth := lanes.Splat(1 / (p.rise * float32(p.config.Depth)))
	for i, n := 0, l.n; i < n; i += lanes.Width {
		walls.Put(i, depths.At(i).IfElse(paint.Channel(l.cover.At(i), 24).Greater(lanes.Splat(0.6)), walls.At(i)))
		reach := walls.At(i).Sub(depths.At(i)).Div(mix(sin, l.direction[0].At(i), -cos, l.direction[1].At(i)).Abs())
		met := lanes.Within(l.reach.At(i).Sub(reach).Mul(lanes.Splat(0.15)), one).Masked(reach.GreaterEqual(lanes.Splat(0)))
		if !lanes.Any(met.Greater(lanes.Splat(0))) {
			continue
		}
		path := lanes.Within(reach.Mul(perDepth), lanes.Splat(4)).Mul(lanes.Splat(0.6)).Add(lanes.Splat(0.3))
		for c, light := range &l.light {
			dimmed := path.Mul(lanes.Splat(p.palette.murk(c))).Add(one)
			seen := lanes.Splat(0.5 * color[c]).Div(dimmed.Mul(dimmed)).Add(lanes.Splat(p.palette.haze[c]))
			light.Put(i, lanes.Lerp(light.At(i), seen, met))
		}
		l.reach.Put(i, reach.IfElse(met.Equal(one), l.reach.At(i)))
	}
}
