package sim

import (
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// Apply uses a tool once. A spring stays, and flows until it is erased.
func (s *Simulation) Apply(action spec.Action) error {
	if err := s.config.CheckAction(&action); err != nil {
		return err
	}
	switch {
	case action.Tool == "spring":
		return s.addSpring(action)
	case action.Tool == "body":
		return s.AddBody(s.blockFor(&action))
	case s.erasesSprings(&action):
		s.config.Actions = slices.DeleteFunc(s.config.Actions, func(a spec.Action) bool { return s.reaches(&action, &a) })
	case s.config.Kind().Tool(action.Tool).Builds:
		s.edit(&action)
	default:
		s.drawWhole(&action)
	}
	return nil
}

// amountOf returns an action's amount, or the tool's own.
func (s *Simulation) amountOf(a *spec.Action) float64 {
	if a.Amount != nil {
		return *a.Amount
	}
	if amount := s.config.Kind().Tool(a.Tool).Amount; amount != nil {
		return amount(&s.config)
	}
	return 0
}

// pieces calls visit with a brush, in metres, for each straight piece of an action's stroke.
func (s *Simulation) pieces(a *spec.Action, visit func(grid.Brush)) {
	from := spec.Point{X: a.X, Y: a.Y}
	rest := []spec.Point{from}
	if len(a.Path) > 0 {
		from, rest = a.Path[0], a.Path[min(1, len(a.Path)-1):]
	} else if a.To != nil {
		rest[0] = *a.To
	}
	for i, to := range rest {
		visit(grid.Brush{X: from.X, Y: from.Y, ToX: to.X, ToY: to.Y, Radius: s.config.BrushRadius(a), Joined: i > 0})
		from = to
	}
}

// load readies the stroke that the model is given.
func (s *Simulation) load(a *spec.Action, amount, seconds float64) *spec.Stroke {
	s.stroke = spec.Stroke{Tool: a.Tool, Amount: amount, Seconds: seconds, VX: a.VX, VY: a.VY}
	s.stroke.Color, s.stroke.Colored = spec.ParseColor(a.Color)
	if a.Level != nil {
		s.stroke.Level, s.stroke.Leveled = *a.Level, true
	}
	if a.Tool == "spring" {
		s.stroke.Tool = "water"
	}
	return &s.stroke
}

func (s *Simulation) draw(a *spec.Action, amount, seconds float64) {
	stroke := s.load(a, amount, seconds)
	s.pieces(a, func(b grid.Brush) {
		stroke.Brush = b
		s.model.Apply(stroke)
	})
}

func (s *Simulation) drawWhole(a *spec.Action) { s.draw(a, s.amountOf(a), 0) }

// A spring is an action of the scene that pours from its time on.

func (s *Simulation) addSpring(spring spec.Action) error {
	spring.Radius, spring.Amount = s.config.BrushRadius(&spring), new(s.amountOf(&spring))
	spring.To, spring.Path = nil, nil
	changed := s.config
	changed.Actions = append(changed.Actions, spring)
	return s.adopt(changed)
}

func (s *Simulation) erasesSprings(a *spec.Action) bool {
	return a.Tool == "erase" && s.config.Model == spec.Terrain
}

// reaches reports whether an eraser touches a spring.
func (s *Simulation) reaches(eraser, spring *spec.Action) (touches bool) {
	if spring.Tool == "spring" {
		s.pieces(eraser, func(b grid.Brush) {
			touches = touches || b.Distance(spring.X, spring.Y) <= math.Max(b.Radius, s.config.BrushRadius(spring))
		})
	}
	return touches
}
