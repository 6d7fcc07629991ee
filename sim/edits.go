package sim

import (
	"cmp"
	"slices"

	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// A stroke that builds is drawn on the running model, and joins the scene's actions of time 0. So a shared scene holds
// strokes and not heights, and none of what erosion or the scene's later actions did under them.

// Strokes are baked into the field that they build before they take a scene past these, which are within a document's limits.
const (
	mostRecordedActions = spec.MaxActions * 3 / 4
	mostRecordedValues  = spec.MaxValues / 2
	mostRecordedCells   = spec.MaxBrushCells / 2
)

// build draws with a tool that builds, and makes the same change in the set-up.
func (s *Simulation) build(a *spec.Action) {
	s.drawWhole(a)
	stroke := s.pinned(*a)
	if !s.extendLastStroke(&stroke) {
		s.config.Actions = append(s.config.Actions, stroke)
	}
	if s.fitting(s.config.Actions, 1) < len(s.config.Actions) {
		s.bake()
	}
}

// fitting returns how many actions, from the first on, fit in a share of what is recorded.
func (s *Simulation) fitting(actions []spec.Action, share float64) int {
	var values, cells float64
	for i := range actions {
		values += float64(12 + 3*len(actions[i].Path))
		cells += s.config.BrushCells(&actions[i])
		if float64(i) >= share*mostRecordedActions || values > share*mostRecordedValues || cells > share*mostRecordedCells {
			return i
		}
	}
	return len(actions)
}

// pinned returns a copy of an action that states its radius and amount, and nothing that its tool ignores.
func (s *Simulation) pinned(a spec.Action) spec.Action {
	a = a.Clone()
	a.Radius = s.config.BrushRadius(&a)
	tool := s.tool(&a)
	if tool.Amount != nil {
		a.Amount = new(s.amountOf(&a))
	}
	if tool.Builds {
		a.VX, a.VY = 0, 0
	}
	// Of what is built, only ground has a colour.
	if tool.Builds && tool.Amount == nil {
		a.Color = ""
	}
	if len(a.Path) > 0 {
		a.X, a.Y, a.To = 0, 0, nil
	}
	return a
}

// extendLastStroke joins a stroke to the last one if it only goes on with that, and reports whether it did.
func (s *Simulation) extendLastStroke(next *spec.Action) bool {
	if len(s.config.Actions) == 0 {
		return false
	}
	last := &s.config.Actions[len(s.config.Actions)-1]
	sameBrush := last.Tool == next.Tool && last.Radius == next.Radius && last.Color == next.Color
	if !s.buildsAtStart(last) || !sameBrush || !sameNumber(last.Level, next.Level) {
		return false
	}
	before, after := last.Points(nil), next.Points(nil)
	if len(before) == 1 && slices.Equal(before, after) && !last.Joined && !next.Joined {
		return addAmount(last, next)
	}
	path := append(before, after[1:]...)
	goesOn := next.Joined && before[len(before)-1] == after[0] && sameNumber(last.Amount, next.Amount)
	// A closed path is drawn with no ends, which is not how these pieces were drawn.
	if !goesOn || len(path) > spec.MaxPoints || spec.Closed(before) || spec.Closed(path) {
		return false
	}
	last.X, last.Y, last.To, last.Path = 0, 0, nil, path
	return true
}

// addAmount makes one dab of two at the same place, as a resting pointer gives.
func addAmount(last, next *spec.Action) bool {
	if last.Amount == nil || next.Amount == nil {
		return last.Amount == next.Amount
	}
	sum := *last.Amount + *next.Amount
	if (*last.Amount < 0) != (*next.Amount < 0) || !spec.AnyAmount.Holds(sum) {
		return false
	}
	last.Amount = &sum
	return true
}

func sameNumber(a, b *float64) bool { return a == b || a != nil && b != nil && *a == *b }

func (s *Simulation) buildsAtStart(a *spec.Action) bool {
	return a.At == 0 && a.Until == 0 && s.tool(a).Builds
}

// builtBy returns the field that a tool which builds changes.
func (s *Simulation) builtBy(tool *spec.Tool) string {
	return cmp.Or(tool.Field, s.config.Kind().Built)
}

// builtField returns the field of the set-up that writing the named one replaces, or "" for a field of the fluid.
func (s *Simulation) builtField(name string) string {
	if name == spec.SolidField.Name {
		return s.config.Kind().Built
	}
	if s.generated[name] != nil {
		return name
	}
	return ""
}

// noteGenerated keeps each field that can be built as the model makes it. A stored scene holds only what differs from that.
func (s *Simulation) noteGenerated() {
	s.generated = map[string][]float32{}
	for _, tool := range s.config.Kind().Tools {
		if name := s.builtBy(&tool); tool.Builds && s.generated[name] == nil {
			s.generated[name] = s.model.Field(name).Dense(nil)
		}
	}
}

// keepBuilt makes some values those of a built field in the set-up, in place of all that made it before.
func (s *Simulation) keepBuilt(name string, values []float32) {
	s.config.Start = slices.DeleteFunc(s.config.Start, func(f spec.FieldValues) bool { return s.builtField(f.Name) == name })
	s.config.Start = append(s.config.Start, spec.FieldValues{Name: name, Values: values, Base: s.generated[name]})
	s.config.DeleteActions(func(a *spec.Action) bool { return s.buildsAtStart(a) && s.builtBy(s.tool(a)) == name })
}

// bake turns the strokes of the set-up into starting values. Heights hold no colour, so the first strokes that have one
// stay as tints, which move no ground.
func (s *Simulation) bake() {
	var tints []spec.Action
	for _, a := range s.config.Actions {
		if a.Color != "" && s.buildsAtStart(&a) && s.tool(&a).Amount != nil {
			a.Amount = new(0.0)
			tints = append(tints, a)
		}
	}
	for _, f := range s.builtAtStart() {
		s.keepBuilt(f.Name, f.Values)
	}
	all := append(s.config.Actions, tints...)
	s.config.Actions = all[:max(s.fitting(all, 0.5), len(s.config.Actions))]
}

// builtAtStart returns the walls or the ground as the set-up makes them. It borrows the model to draw them, and puts it back.
func (s *Simulation) builtAtStart() (fields []spec.FieldValues) {
	running := state.Capture(s.model.State)
	for _, f := range s.config.Kind().Fields {
		if s.generated[f.Name] != nil {
			s.model.Write(f.Name, s.generated[f.Name])
			fields = append(fields, spec.FieldValues{Name: f.Name})
		}
	}
	// Neither this nor the restore can fail: the fields have been accepted once, and the model wrote the state.
	_ = s.writeStart(true)
	s.actAtStart(true)
	for i := range fields {
		fields[i].Values = s.model.Field(fields[i].Name).Dense(nil)
	}
	_ = state.Restore(running, s.model.State)
	return fields
}

// ToScene returns the present set-up as a scene document: parameters, walls, ground, bodies, sources
// and how it is shown, but not the fluid's motion.
func (s *Simulation) ToScene() map[string]any {
	config := s.config
	config.Bodies = s.untangledBodies()
	config.DeleteBodies(s.isScripted)
	return config.Encode()
}
