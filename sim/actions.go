package sim

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// Apply uses a tool once. A spring stays, and flows until it is erased.
func (s *Simulation) Apply(action spec.Action) error {
	if err := s.config.CheckAction(&action); err != nil {
		return err
	}
	s.finishStep()
	tool := s.tool(&action)
	switch {
	case tool.Source != "":
		return s.addSource(action)
	case tool.Body != nil:
		return s.addBody(s.bodyFor(&action))
	case tool.SetUp != nil:
		return s.setUp(&action)
	}
	if tool.ErasesSources {
		s.config.DeleteActions(func(a *spec.Action) bool { return s.reaches(&action, a) })
	}
	if tool.Builds {
		s.edit(&action)
	} else if !tool.ErasesSources {
		s.drawWhole(&action)
	}
	return nil
}

// setUp uses a tool that changes the scene's edges or sliders.
func (s *Simulation) setUp(a *spec.Action) error {
	changed := s.config.Clone()
	s.tool(a).SetUp(&changed, a)
	if err := s.adopt(changed); err != nil {
		return err
	}
	if follower, ok := s.model.(model.EdgeFollower); ok {
		follower.EdgesChanged()
	}
	return nil
}

func (s *Simulation) tool(a *spec.Action) *spec.Tool { return s.config.Kind().Tool(a.Tool) }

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
func (s *Simulation) load(a *spec.Action, amount, seconds float64) *model.Stroke {
	s.stroke = model.Stroke{Tool: a.Tool, Amount: amount, Seconds: seconds, VX: a.VX, VY: a.VY}
	s.stroke.Color, s.stroke.Colored = spec.ParseColor(a.Color)
	if a.Level != nil {
		s.stroke.Level, s.stroke.Leveled = *a.Level, true
	}
	if applied := s.tool(a).Source; applied != "" {
		s.stroke.Tool = applied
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

// A source, such as a spring, is an action of the scene that goes on from its time on.

func (s *Simulation) addSource(source spec.Action) error {
	source.Radius, source.Amount = s.config.BrushRadius(&source), new(s.amountOf(&source))
	source.To, source.Path = nil, nil
	changed := s.config
	changed.Actions = append(changed.Actions, source)
	return s.adopt(changed)
}

// reaches reports whether an eraser touches a source.
func (s *Simulation) reaches(eraser, source *spec.Action) (touches bool) {
	if s.tool(source).Source != "" {
		s.pieces(eraser, func(b grid.Brush) {
			touches = touches || b.Distance(source.X, source.Y) <= math.Max(b.Radius, s.config.BrushRadius(source))
		})
	}
	return touches
}
