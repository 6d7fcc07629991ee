package sim

import (
	"cmp"

	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// Resized returns a simulation of the same scene on another grid, with cells of the same size. A 0 keeps that number.
// Places keep their share of the domain, and the fluid is stretched over it. With afresh the scene begins again.
func (s *Simulation) Resized(width, height, detail int, afresh bool) (*Simulation, error) {
	s.finishStep()
	config := s.config.Clone()
	config.DeleteBodies(s.isScripted)
	afresh = afresh && len(config.Start) == 0
	config.Width, config.Height = cmp.Or(width, config.Width), cmp.Or(height, config.Height)
	config.Detail, config.Start, config.Place = cmp.Or(detail, config.Detail), nil, nil
	byX, byY := float64(config.Width)/float64(s.config.Width), float64(config.Height)/float64(s.config.Height)
	stretchPlaces(&config, byX, byY)
	if !afresh {
		config.Warmup = 0
	}
	if err := config.Check(); err != nil {
		return nil, err
	}
	resized, err := start(config)
	if err != nil || afresh {
		return resized, err
	}
	resized.config.Warmup, resized.startingParams = s.config.Warmup, s.startingParams
	resized.time, resized.actedUntil = s.time, s.actedUntil
	return resized, resized.takeFluid(s)
}

func (s *Simulation) takeFluid(from *Simulation) error {
	before := from.Stats()
	stretched := before.Mass * float64(s.config.Width*s.config.Height) / float64(from.config.Width*from.config.Height)
	carrier, hasParticles := s.model.(model.Particles)
	// The walls or the ground come first in the table, so that the fluid is written around them.
	for _, described := range s.config.Fields() {
		if described.Name == spec.SolidField.Name {
			continue
		}
		source, target := from.model.Field(described.Name), s.model.Field(described.Name)
		values := make([]float32, 0, target.W*target.H)
		sample := source.Sample
		if described.Stepped {
			sample = source.Nearest
		}
		for j := range target.H {
			y := source.Y + source.Pitch*(float32(source.H)*(float32(j)+0.5)/float32(target.H)-0.5)
			for i := range target.W {
				values = append(values, sample(source.X+float32(source.W)*(float32(i)+0.5)/float32(target.W)-0.5, y))
			}
		}
		// Strokes have been drawn again, but what was written or stamped has to join the set-up.
		if s.builtField(described.Name) != "" && len(from.config.Start) > 0 {
			if err := s.Write(described.Name, values); err != nil {
				return err
			}
		} else if !hasParticles || !carrier.Refill(described.Name, values, stretched) {
			s.model.Write(described.Name, values)
		}
	}
	// What stretching gains or loses is counted, so that the budget still closes.
	totals := s.model.Stats()
	gain := totals.Mass - before.Mass
	s.ledger.inflow = before.Inflow + max(gain, 0) - totals.Inflow
	s.ledger.outflow = before.Outflow + max(-gain, 0) - totals.Outflow
	return nil
}

func stretchPlaces(c *spec.Config, byX, byY float64) {
	move := func(x, y *float64) { *x, *y = *x*byX, *y*byY }
	moveAll := func(points []spec.Point, to *spec.Point) {
		for i := range points {
			move(&points[i].X, &points[i].Y)
		}
		if to != nil {
			move(&to.X, &to.Y)
		}
	}
	moveAll(c.Section, nil)
	for i := range c.Actions {
		a := &c.Actions[i]
		move(&a.X, &a.Y)
		moveAll(a.Path, a.To)
	}
	for i := range c.Labels {
		move(&c.Labels[i].X, &c.Labels[i].Y)
		moveAll(nil, c.Labels[i].To)
	}
	for i := range c.Bodies {
		move(&c.Bodies[i].X, &c.Bodies[i].Y)
	}
	for i := range c.Gauges {
		move(&c.Gauges[i].X, &c.Gauges[i].Y)
	}
	for side, by := range [...]float64{spec.Left: byY, spec.Right: byY, spec.Top: byX, spec.Bottom: byX} {
		for i := range c.Edges[side] {
			c.Edges[side][i].From *= by
			c.Edges[side][i].To *= by
		}
	}
}
