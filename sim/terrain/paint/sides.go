package terrainpaint

import (
	"eddy/sim/internal/lanes"
	"eddy/sim/internal/random"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// cutaway is the colours of the block's sides, as 0xrrggbb.
type cutaway struct {
	// strata are the layers of rock, and soil what lies on them.
	strata [5]uint32
	soil   uint32
	// shallow and deep are the liquid at its surface and far under it.
	shallow, deep uint32
}

var (
	earthCutaway   = cutaway{[...]uint32{0x8a6a4c, 0xa8865e, 0x6e5644, 0xbfa278, 0x7d7268}, 0x4a3826, 0x40b4e8, 0x083478}
	desertCutaway  = cutaway{[...]uint32{0xb86c44, 0xd8a474, 0x94482e, 0xe4c090, 0xa85838}, 0xc89c68, 0x3cb8ac, 0x06445c}
	basaltCutaway  = cutaway{[...]uint32{0x3c363e, 0x52464a, 0x2a262e, 0x643c34, 0x45424c}, 0x1e1c24, 0xff7c10, 0xffd860}
	plasterCutaway = cutaway{[...]uint32{0xa4a6aa, 0xacaeb2, 0x9c9ea2, 0xb0b2b6, 0xa0a2a6}, 0x909296, 0x7fcdbb, 0x225ea8}
)

func cutawayFor(look *spec.Look) *cutaway {
	switch {
	case look.View != "natural":
		return &plasterCutaway
	case look.Palette == "desert":
		return &desertCutaway
	case look.Palette == "lava":
		return &basaltCutaway
	}
	return &earthCutaway
}

const strataLevels = 1024

// sides is the block's cut sides: strata, and the water that stands on them.
type sides struct {
	colors *cutaway
	// strata is a pixel for each level from the block's foot up.
	strata []float32
}

// layStrata stacks layers of random thickness, each a little darker toward its base.
func (s *sides) layStrata(colors *cutaway) {
	if colors == s.colors {
		return
	}
	s.colors, s.strata = colors, paint.Grow(s.strata, strataLevels)
	source, pixels, below := random.Source(3), lanes.Words(s.strata), colors.strata[0]
	for level, n := 0, 0; level < strataLevels; n++ {
		thickness, color := 14+int(60*source.Float()*source.Float()), colors.strata[n*2%len(colors.strata)]
		for k := 0; k < thickness && level < strataLevels; k++ {
			rgb := mix(below, mix(0, color, 0.9+0.1*float32(k)/float32(thickness)), min(float32(k+1)/9, 1))
			pixels[level] = rgb>>16 | rgb&0xff00 | rgb&0xff<<16
			level++
		}
		below = color
	}
}

// sideLight is the light on an upright face with this outward normal. The sun stands in the upper left,
// and a weaker lamp below the map tells the two shaded sides apart.
func sideLight(normalX, normalY float32) float32 { return 0.86 - 0.17*normalX - 0.03*normalY }

var sideNormals = [...][2]float32{spec.Left: {-1, 0}, spec.Right: {1, 0}, spec.Top: {0, -1}, spec.Bottom: {0, 1}}

// sideStrip is four columns of a side. All but light and along are rows of the picture, or are per row.
type sideStrip struct {
	top, bed, foot [lanes.Width]float32
	// rows is how many the top edge crosses in a column.
	rows [lanes.Width]float32
	// perRow is levels of the strata, and along the texels of rock.
	perRow, along, light [lanes.Width]float32
}

// drawSides paints the block's near sides.
func (p *Painter) drawSides(canvas *paint.Canvas, scene *paint.Scene, block paint.Block, look *spec.Look) {
	d, water := &p.diorama, paint.Scene{Camera: scene.Camera, Top: p.model.Field("depth"), Columns: scene.Columns}
	d.sides.layStrata(cutawayFor(look))
	// The strata are as thick in any terrain, and their levels stay put while it is dug.
	perMetre := strataLevels * scene.Exaggeration / (0.26 * spec.ShorterSide(p.config))
	texelsPerLevel := float32(d.flat.Scale() * scene.Exaggeration / perMetre)
	for x := 0; x < canvas.W; x += lanes.Width {
		var s sideStrip
		first, end := float32(canvas.H), float32(0)
		for lane := range lanes.Width {
			column := &d.depths.Columns[x+lane]
			s.top[lane], s.bed[lane], s.foot[lane], s.rows[lane] = column.NearRow, column.NearRow, column.FootRow, 1
			if column.NearRow >= float32(canvas.H) || x+lane >= canvas.W {
				s.top[lane] = paint.Nothing
				continue
			}
			mapX, mapY := scene.Ground(float64(x+lane)+0.5, column.Near)
			rise, normal := scene.Rise()/(1+scene.Convergence*column.Near), sideNormals[column.Enters]
			s.bed[lane] += float32(water.Height(mapX, mapY) * rise)
			s.perRow[lane], s.along[lane] = float32(perMetre/rise), float32((mapX+mapY)*d.flat.Scale())
			s.light[lane] = sideLight(normal[0], normal[1])
			if !scene.Columns {
				slope := d.depths.ColumnSlope(x+lane, func(c *paint.Column) float32 { return c.NearRow })
				s.rows[lane] = min(max(slope, -slope, 1), 40)
			}
			first, end = min(first, column.NearRow-s.rows[lane]), max(end, column.FootRow+1)
		}
		d.drawStrip(canvas, &s, x, int(max(first, 0)), int(min(end, float32(canvas.H))), texelsPerLevel)
	}
}

// drawStrip paints strata that partly follow the ground, soil on them, and water that darkens with depth.
//
//go:noinline
func (d *diorama) drawStrip(canvas *paint.Canvas, s *sideStrip, x, first, end int, texelsPerLevel float32) {
	strata, tile, colors, one := lanes.RowAt(d.sides.strata, 0), lanes.RowAt(d.rock.tile, 0), d.sides.colors, lanes.Splat(1)
	soil, shallow, deep := paint.Hex(colors.soil), paint.Hex(colors.shallow), paint.Hex(colors.deep)
	top, bed, foot, perRow := lanes.Load(&s.top), lanes.Load(&s.bed), lanes.Load(&s.foot), lanes.Load(&s.perRow)
	fold := foot.Sub(bed).Mul(perRow).Mul(lanes.Splat(0.3))
	// Seen nearly edge on, the strata would be finer than the pixels, so they fade to one colour.
	plain := paint.Hex(mix(colors.strata[0], colors.strata[1], 0.3))
	detail := lanes.Within(lanes.Splat(1.5).Sub(lanes.Load(&s.rows).Mul(lanes.Splat(0.25))), one)
	for y := first; y < end; y++ {
		row := lanes.Splat(float32(y) + 0.5)
		level, buried, sunk := foot.Sub(row).Mul(perRow), row.Sub(bed).Mul(perRow), row.Sub(top).Mul(perRow)
		bump := lanes.Gather(tile, rockIndex(lanes.Load(&s.along), level.Mul(lanes.Splat(2*texelsPerLevel)))).Mul(detail)
		stone := lanes.Gather(strata, wrapped(level.Sub(fold).Add(bump.Mul(lanes.Splat(3))), strataLevels))
		soiled := lanes.Within(lanes.Splat(2.2).Sub(buried.Mul(lanes.Splat(0.07))).Add(bump.Mul(lanes.Splat(0.5))), one)
		// The foot is in the table's shadow.
		shadow := lanes.Splat(0.42).Div(lanes.Positive(level).Mul(lanes.Splat(0.012)).Add(one))
		lit := bump.Mul(lanes.Splat(0.07)).Add(lanes.Splat(1.08)).Sub(shadow)
		wet := lanes.Within(paint.Coverage(bed.Sub(row).Div(lanes.Load(&s.rows))), lanes.Within(bed.Sub(top), one))
		murk := lanes.Positive(sunk).Div(lanes.Positive(sunk).Add(lanes.Splat(70)))
		// The meniscus is a bright line.
		glint := lanes.Within(lanes.Splat(1.8).Sub(row.Sub(top)), one).Mul(lanes.Splat(0.22))
		var color [3]lanes.Vec
		for c := range color {
			ground := lanes.Lerp(paint.Channel(stone, uint64(8*c)), lanes.Splat(soil[c]), soiled)
			ground = lanes.Lerp(lanes.Splat(plain[c]), ground, detail).Mul(lit)
			water := lanes.Splat(deep[c] - shallow[c]).Mul(murk).Add(lanes.Splat(shallow[c])).Add(glint)
			color[c] = lanes.Lerp(ground, water, wet).Mul(lanes.Load(&s.light))
		}
		out, cover := canvas.Row(y), paint.Coverage(row.Sub(top).Div(lanes.Load(&s.rows))).Masked(row.Less(foot))
		side := paint.Opaque(paint.Level(color[0]), paint.Level(color[1]), paint.Level(color[2]))
		out.Put(x, paint.Blend(out.At(x), side, cover).IfElse(cover.Greater(lanes.Splat(0)), out.At(x)))
	}
}
