package sim

import (
	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// Particles returns a copy of where the particles are, in metres. Their order may change with any other call.
func (s *Simulation) Particles() (x, y []float32, err error) {
	carrier, ok := s.model.(model.Particles)
	if !ok {
		return nil, nil, spec.Expected("particles", "a model that has particles", s.config.Model)
	}
	x, y = carrier.Particles()
	return x, y, nil
}

// checkRoom refuses an action that would add particles to a model that is full.
func (s *Simulation) checkRoom(a *spec.Action) error {
	if carrier, ok := s.model.(model.Particles); ok {
		return carrier.Refuses(a.Tool, s.amountOf(a))
	}
	return nil
}
