package sim

import (
	"slices"

	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// warmupWork bounds a warm-up, in cells times substeps, since a document may enlarge a scene.
const warmupWork = 1 << 25

// warmUp runs the time before 0, so that a built-in scene's first picture shows a developed flow.
// Only the edges and the actions that never end are at work then, and bodies with no motor are held in place.
func (s *Simulation) warmUp() {
	config := &s.config
	statesFluid := slices.ContainsFunc(config.Start, func(f spec.FieldValues) bool { return !s.builds(f.Name) })
	cells, work := config.Width*config.Height*max(config.Detail*config.Detail, 1), 0
	// On the largest grids a handful of steps would show nothing, and take seconds.
	if config.Warmup == 0 || config.Params.Dt == 0 || statesFluid || 16*cells > warmupWork {
		return
	}
	asked := config.Params
	if adjust := config.Kind().WarmUp; adjust != nil {
		adjust(&config.Params)
	}
	s.holdBodies(true)
	for left := config.Warmup; left > 0 && work+cells <= warmupWork; left-- {
		from, to := -float64(left)*config.Params.Dt, -float64(left-1)*config.Params.Dt
		for i := range config.Actions {
			if a := &config.Actions[i]; a.At == 0 && s.endless(a) {
				s.actDuring(a, from, to)
			}
		}
		_, substeps := s.model.Step(from)
		work += cells * substeps
	}
	s.holdBodies(false)
	config.Params = asked
}

func (s *Simulation) endless(a *spec.Action) bool {
	until, lasts := s.ongoing(a)
	return lasts && until == spec.Forever && !s.config.Kind().Tool(a.Tool).Builds
}

func (s *Simulation) holdBodies(held bool) {
	for i := range s.config.Bodies {
		body := &s.config.Bodies[i]
		if body.Speed == 0 {
			s.model.(model.Bodies).MoveBody(i, spec.Move{X: &body.X, Y: &body.Y, Z: body.Z, Held: &held})
		}
	}
}
