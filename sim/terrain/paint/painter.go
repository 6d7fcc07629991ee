// Package terrainpaint paints the terrain model.
//
// The dry land is lit once, and again only where it changes. Each frame copies it, and lays the liquid
// on the stretches that are wet. A picture depends on the state and the look alone.
package terrainpaint

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/stage"
	"eddy/sim/paint"
	"eddy/sim/spec"
	"eddy/sim/terrain"
)

// Painter paints one model.
type Painter struct {
	model  *terrain.Model
	config *spec.Config
	clock  *stage.Clock

	relief    relief
	land      land
	paintwork paintwork
	waters    waters
	ripples   ripples
	liquid    swatch
	chart     paint.Chart
	contours  paint.Contours
	backdrop  backdrop
	// cells is the picture with one pixel a cell, from which hexagons or squares are drawn.
	cells paint.Canvas
	spare [2]*grid.Field

	diorama diorama
}

// New returns a painter for a model whose ground is still as it was generated.
func New(model *terrain.Model, config *spec.Config, clock *stage.Clock) *Painter {
	p := &Painter{model: model, config: config, clock: clock}
	if config.Ground.Type != "flat" {
		p.relief.remember(model.Field("terrain"), config)
	}
	return p
}

// Paint fills the canvas.
func (p *Painter) Paint(canvas *paint.Canvas, look *spec.Look, time float64) {
	ground, colors := p.model.Field("terrain"), paletteOf(look.Palette)
	p.allocate()
	target, f := canvas, frame{Viewport: canvas.Viewport}
	hexagons := p.config.Lattice == spec.Hex && canvas.Across >= float64(leastHexagon*ground.W)
	if plain := look.Has("cells"); hexagons || plain {
		target, f = &p.cells, frame{paint.Whole(ground.W, ground.H, canvas.Width, canvas.Height), true, plain}
		target.Show(f.Viewport)
	}
	natural, keys := look.View == "natural", plaster
	if natural {
		keys = colors.land
	}
	p.relief.refresh(ground, p.config, &p.spare)
	image, relief := look.Map, float32(mapRelief)
	if image == nil && natural {
		image, relief = p.paintwork.of(p.config, ground), paintworkRelief
	}
	p.land.refresh(&p.relief, f, keys, image, relief)
	p.clock.Mark("paint land")

	target.Range = canvas.Range
	if natural {
		p.paintNatural(target, look, colors, time)
	} else {
		p.paintQuantity(target, look)
	}
	if f.tiled {
		canvas.Legend, canvas.Charted, canvas.Ink = target.Legend, target.Charted, target.Ink
		if hexagons {
			drawHexagons(canvas, target)
		} else {
			drawSquares(canvas, target)
		}
	}
	if look.Has("contours") {
		p.drawContours(canvas, &colors.contour)
	}
	if outside := p.model.Outside(); outside != nil {
		p.backdrop.draw(canvas, outside, look.Transparent)
	}
	markSprings(canvas, p.config, time, colors.spring)
}

// allocate makes room at the first picture, since some simulations never paint one.
func (p *Painter) allocate() {
	if ground := p.model.Field("terrain"); p.spare[0] == nil {
		p.spare = [...]*grid.Field{ground.Like(), ground.Like()}
		p.waters.allocate(&p.spare)
	}
}

// shoreline makes the water's edge about a pixel and a half wide. In a plain frame a cell is wet or dry.
func (p *Painter) shoreline() shoreline {
	if p.land.frame.plain {
		return shoreline{sharpness: 1e9}
	}
	sharpness := max(0.7*float32(p.land.frame.Across)/float32(p.config.Width), 1.4)
	return shoreline{sharpness, shoreBias * sharpness}
}

// soaked returns the depth up to which a sheet of water is wet ground. Unless it has rained, that is only
// what is next to nothing beside the deep water, so that a shallow puddle shows where there is no other.
func (p *Painter) soaked(deep float32) float32 {
	sheet := float32(0.05 * min(p.config.CellSize, 1))
	if p.model.Rained() {
		return sheet
	}
	return min(sheet, deep/100)
}

// film hides the damp that a flood leaves, and the sheet that rain keeps on every slope.
func (p *Painter) film() film {
	least, params := p.relief.deep/1200, &p.config.Params
	if params.Terrain.Erosion > 0 {
		// A river that builds land spills a sheet over all of it.
		least = max(least, float32(p.config.CellSize)/50)
	}
	if p.land.frame.plain {
		return film{flat: least / 100}
	}
	// Manning's law gives the sheet's depth after a run of some cells down a typical slope.
	const run = 18
	slope := typicalSlope / float64(p.relief.exaggeration)
	sheet := math.Pow(max(params.Terrain.Roughness, 0.02)*params.Rain*run*p.config.CellSize/math.Sqrt(slope), 0.6)
	return film{flat: least + float32(sheet), steep: 3 * least, rain: float32(sheet)}
}
