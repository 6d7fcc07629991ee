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
	if err := s.checkRoom(&action); err != nil {
		return err
	}
	tool := s.tool(&action)
	switch {
	case tool.Source != "":
		return s.addSource(action)
	case tool.Body != nil:
		return s.addBody(s.bodyFor(&action), origin{placed: true})
	case tool.SetUp != nil:
		return s.setUp(new(s.pinned(action)))
	}
	if tool.ErasesSources {
		s.config.DeleteActions(func(a *spec.Action) bool { return s.reaches(&action, a, s.time) })
	}
	if tool.Builds {
		s.build(&action)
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
	s.followEdges()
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
	s.points = a.Points(s.points[:0])
	from, radius := s.points[0], s.config.BrushRadius(a)
	joined := a.Joined || spec.Closed(s.points)
	for _, to := range s.points[min(1, len(s.points)-1):] {
		visit(grid.Brush{X: from.X, Y: from.Y, ToX: to.X, ToY: to.Y, Radius: radius, Joined: joined})
		from, joined = to, true
	}
}

// load readies the stroke that the model is given.
func (s *Simulation) load(a *spec.Action, amount, seconds float64) *model.Stroke {
	s.stroke = model.Stroke{Tool: a.Tool, Amount: amount, Seconds: seconds, Period: a.Period, VX: a.VX, VY: a.VY}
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
	if !a.Joined && spec.Closed(s.points) {
		s.fillLoop(stroke)
	}
}

// fillLoop completes a closed path. Its pieces have no ends, so they add only what the brush gains as it comes nearer.
// The middle of a loop that is smaller than the brush is always under it, and gets that part as one dab.
func (s *Simulation) fillLoop(stroke *model.Stroke) {
	corners, radius := s.points[1:], stroke.Brush.Radius
	var x, y, reach float64
	for _, p := range corners {
		x, y = x+p.X/float64(len(corners)), y+p.Y/float64(len(corners))
	}
	for _, p := range corners {
		reach = max(reach, math.Hypot(p.X-x, p.Y-y)/radius)
	}
	if reach < 1 {
		stroke.Amount *= (1 - reach*reach) * (1 - reach*reach)
		stroke.Brush = grid.Brush{X: x, Y: y, ToX: x, ToY: y, Radius: radius * (1 - reach)}
		s.model.Apply(stroke)
	}
}

func (s *Simulation) drawWhole(a *spec.Action) { s.draw(a, s.amountOf(a), 0) }

// A source, such as a spring, is an action of the scene that goes on from its time on.

func (s *Simulation) addSource(source spec.Action) error {
	source = s.pinned(source)
	// A source of waves may be a straight line. In a scene, a path would make it travel.
	points := source.Points(nil)
	source.X, source.Y, source.To, source.Path = points[0].X, points[0].Y, nil, nil
	if s.tool(&source).Periodic && len(points) > 1 {
		source.To = &points[len(points)-1]
	}
	changed := s.config
	changed.Actions = append(changed.Actions, source)
	return s.adopt(changed)
}

// reaches reports whether an eraser touches a source, where that is at a time.
func (s *Simulation) reaches(eraser, source *spec.Action, time float64) (touches bool) {
	if s.tool(source).Source == "" {
		return false
	}
	from, to := source.SourceAt(time)
	line := grid.Brush{X: from.X, Y: from.Y, ToX: to.X, ToY: to.Y}
	s.pieces(eraser, func(b grid.Brush) { touches = touches || b.Gap(line) <= max(b.Radius, source.Radius) })
	return touches
}
