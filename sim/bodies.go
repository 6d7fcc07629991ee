package sim

import (
	"cmp"
	"math"
	"slices"

	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// Bodies returns where each body is, and the fluid's force on it.
func (s *Simulation) Bodies() []spec.BodyState {
	states := make([]spec.BodyState, len(s.config.Bodies))
	for i := range states {
		states[i] = s.model.(model.Bodies).Body(i)
	}
	return states
}

// BodyAt returns the index of the body that covers a point, or -1.
func (s *Simulation) BodyAt(x, y float64) int {
	if len(s.config.Bodies) == 0 || !finite(x+y) {
		return -1
	}
	return s.model.(model.Bodies).BodyAt(x, y)
}

// AddBody adds a body at the end of the list.
func (s *Simulation) AddBody(body spec.Body) error {
	s.finishStep()
	return s.addBody(body.Clone(), origin{placed: true})
}

func (s *Simulation) addBody(body spec.Body, from origin) error {
	if err := s.adoptBodies(append(s.config.Bodies, body)); err != nil {
		return err
	}
	s.origins = append(s.origins, from)
	s.model.(model.Bodies).AddBody(body)
	return nil
}

// RemoveBody removes body i. Those after it move up.
func (s *Simulation) RemoveBody(i int) error {
	s.finishStep()
	if err := s.checkBodyIndex(i); err != nil {
		return err
	}
	s.model.(model.Bodies).RemoveBody(i)
	s.config.DeleteBodies(func(k int) bool { return k == i })
	s.origins = slices.Delete(s.origins, i, i+1)
	return nil
}

// MoveBody moves, turns, holds or lets go of body i, or changes its density.
func (s *Simulation) MoveBody(i int, move spec.Move) error {
	s.finishStep()
	if err := cmp.Or(s.checkBodyIndex(i), s.config.CheckMove(&move)); err != nil {
		return err
	}
	bodies := slices.Clone(s.config.Bodies)
	body := &bodies[i]
	body.X, body.Y = *cmp.Or(move.X, &body.X), *cmp.Or(move.Y, &body.Y)
	body.Angle, body.Density = *cmp.Or(move.Angle, &body.Angle), *cmp.Or(move.Density, &body.Density)
	if move.Z != nil && body.Fixed {
		body.Z = new(*move.Z)
	}
	if err := s.adoptBodies(bodies); err != nil {
		return err
	}
	if cmp.Or(move.X, move.Y, move.Z) != nil {
		s.origins[i].placed, move.Held = true, cmp.Or(move.Held, new(true))
	}
	s.model.(model.Bodies).MoveBody(i, move)
	if s.config.Kind().ThreeD && cmp.Or(move.X, move.Y) != nil {
		// A wall may have stopped it short, and the scene must not begin with it on the other side.
		if at := s.model.(model.Bodies).Body(i).Centre; math.Hypot(at.X-body.X, at.Y-body.Y) > s.config.CellSize {
			body.X, body.Y = at.X, at.Y
		}
	}
	return nil
}

// adoptBodies checks the bodies alone, so that a drag costs the same however many actions the scene has.
func (s *Simulation) adoptBodies(bodies []spec.Body) error {
	trial := s.config
	trial.Bodies, trial.Actions, trial.Edges = bodies, nil, spec.Edges{}
	err := trial.Check()
	if err == nil {
		s.config.Bodies = bodies
	}
	return err
}

func (s *Simulation) checkBodyIndex(i int) error {
	if count := len(s.config.Bodies); i < 0 || i >= count {
		return spec.Expected("body", "the index of one of the "+spec.Number(float64(count))+" bodies, counted from 0", float64(i))
	}
	return nil
}

// bodyFor returns the body that an action adds.
func (s *Simulation) bodyFor(a *spec.Action) spec.Body {
	return s.tool(a).Body(&s.config, a.X, a.Y, s.config.BrushRadius(a), s.amountOf(a))
}

func (s *Simulation) addStartingBodies() {
	s.origins = s.origins[:0]
	for _, body := range s.config.Bodies {
		s.origins = append(s.origins, origin{})
		s.model.(model.Bodies).AddBody(body)
	}
}

// takeBodiesOut empties the model, and leaves in the scene the bodies that it begins with.
func (s *Simulation) takeBodiesOut() {
	if len(s.config.Bodies) == 0 {
		return
	}
	bodies := s.untangledBodies()
	for i := len(s.config.Bodies) - 1; i >= 0; i-- {
		s.model.(model.Bodies).RemoveBody(i)
	}
	s.config.Bodies = bodies
	s.config.DeleteBodies(s.isScripted)
}

// isScripted reports whether the scene's actions added body i.
func (s *Simulation) isScripted(i int) bool { return s.origins[i].scripted }
