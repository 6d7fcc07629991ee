package dem

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// hillyCell returns a cell size for land that does not give one: that which makes it as steep as hills are.
func hillyCell(relief float64, cells int) float64 {
	if relief < 1e-3 {
		return 1
	}
	return 8 * relief / math.Sqrt(float64(cells))
}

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
		return new(round(relief / 200))
	}
	return new(0.0)
}

// openEdges lets water leave on every side, and holds the sea there if there is one.
func openEdges(c *spec.Config) {
	edge := spec.Edge{Type: "open"}
	if c.Level != nil {
		edge = spec.Edge{Type: "level", Level: *c.Level}
	}
	for side := range c.Edges {
		c.Edges[side] = []spec.Edge{edge}
	}
}

// suit sets the parameters that depend on the land's scale.
func suit(c *spec.Config, relief float64, flood bool) {
	c.Params.Radius = 0
	c.Complete()
	c.Params.Dt = round(0.5 * math.Sqrt(c.CellSize))
	c.Params.Terrain.Roughness = 0.05
	if flood {
		c.Params.Rain = 100
	}
}

// round keeps two digits of a positive number, so that a control shows it whole.
func round(x float64) float64 {
	for power := -9; power < 12; power++ {
		if scale := math.Pow10(-power); x*scale < 99.5 {
			return math.Round(x*scale) * math.Pow10(max(power, 0)) / math.Pow10(max(-power, 0))
		}
	}
	return x
}
