package sim

import (
	"cmp"

	"eddy/sim/internal/stamp"
	"eddy/sim/spec"
)

// Stamp lays a picture as walls, where it is at least half opaque, or as smoke in its own colours. As with
// [Simulation.Write], walls become part of the set-up at any time, and smoke does before the first step.
func (s *Simulation) Stamp(image *spec.Image, options spec.Stamp) error {
	if err := cmp.Or(image.Check("stamp"), s.config.CheckStamp(&options)); err != nil {
		return err
	}
	s.finishStep()
	name := cmp.Or(options.As, spec.WallField.Name)
	f := s.model.Field(name)
	width, height := s.config.Extent()
	x, y := *cmp.Or(options.X, new(width/2)), *cmp.Or(options.Y, new(height/2))
	size := cmp.Or(options.Size, min(width, height*float64(image.Width)/float64(image.Height))/2)
	perMetre, values := float64(f.W)/width, f.Dense(nil)
	placed := stamp.Place(image, x*perMetre, y*perMetre, size*perMetre, f.W, f.H)
	if name == spec.WallField.Name {
		placed.Walls(values)
		return s.Write(name, values)
	}
	colors := s.model.Field("color").Dense(nil)
	placed.Smoke(values, colors)
	s.keepingLedger(func() {
		s.model.Write("smoke", values)
		s.model.Write("color", colors)
	})
	if s.time == 0 {
		// The scene's actions will pour their own smoke again, so only the picture joins the starting values.
		s.startingValues("smoke", values)
		s.startingValues("color", colors)
		placed.Smoke(values, colors)
		s.config.SetStart(spec.FieldValues{Name: "smoke", Values: values})
		s.config.SetStart(spec.FieldValues{Name: "color", Values: colors})
	}
	return nil
}

// startingValues fills values with what the scene gives for a field that is otherwise 0.
func (s *Simulation) startingValues(name string, values []float32) {
	clear(values)
	for _, start := range s.config.Start {
		if start.Name == name && copy(values, start.Values) == 0 {
			// The text was expanded when the scene opened, so it is sound.
			_ = start.Expand(values)
		}
	}
}
