package layout

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/heightmap"
	"eddy/sim/spec"
)

// seaLevel returns the level of the sea if a good part of the border lies at or under 0, and nil otherwise.
func seaLevel(ground *grid.Field, relief float64) *float64 {
	var flat, sunken int
	for k := range 2 * (ground.W + ground.H) {
		along, far := k/2, k%2
		i, j := along, far*(ground.H-1)
		if along >= ground.W {
			i, j = far*(ground.W-1), along-ground.W
		}
		if height := ground.At(i, j); height == 0 {
			flat++
		} else if height < 0 {
			sunken++
		}
	}
	if _, high := ground.Range(); high <= 0 || 10*(flat+sunken) < 2*(ground.W+ground.H) {
		return nil
	}
	// Most files give the sea's surface and not its floor, so it needs some depth to be seen.
	if flat > sunken {
		return new(heightmap.TwoDigits(relief / 200))
	}
	return new(0.0)
}

// openEdges lets water leave on every side, and holds the sea there if there is one.
func openEdges(c *spec.Config) {
	edge := spec.Edge{Type: "open"}
	if c.Sea != nil {
		edge = spec.Edge{Type: "level", Level: *c.Sea}
	}
	for side := range c.Edges {
		c.Edges[side] = []spec.Edge{edge}
	}
}

// scaleParams sets the parameters that depend on the land's scale, so that a gully and a mountain range
// both flood within seconds of watching, at a like cost.
func scaleParams(c *spec.Config, low, relief float64, flood bool) {
	const (
		// A grid of real-time size takes about this many parts per step. A smaller one takes fewer, to keep its pace.
		substeps = 4
		// Rain is from a downpour to a deluge, in m/s, and within that adds this share of the relief per step.
		leastRain, mostRain, rainPerStep = 1e-5, 3e-4, 3e-6
		// This is Manning's n for brush and mountain streams.
		roughness = 0.05
	)
	c.Params.Radius = 0
	c.Complete()
	side := math.Sqrt(float64(c.Width * c.Height))
	relief = math.Max(relief, side*c.CellSize/2000)
	// The fastest wave runs in the deepest water: the sea, or lakes of about a twentieth of the relief.
	deepest := relief / 20
	if c.Sea != nil {
		deepest = math.Max(deepest, (*c.Sea-low)/2)
	}
	cellsPerStep := 1 + (substeps-1)*math.Min(side/math.Sqrt(realTimeCells), 1)
	c.Params.Dt = heightmap.TwoDigits(math.Min(cellsPerStep*c.CellSize/math.Sqrt(2*9.81*deepest), 1e6))
	c.Params.Terrain.Roughness = roughness
	if flood {
		c.Params.Rain = heightmap.TwoDigits(math.Min(math.Max(rainPerStep*relief/c.Params.Dt, leastRain), mostRain))
	}
}
