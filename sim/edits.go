package sim

import (
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// edits follows what a user does to the walls or the ground, apart from what erosion and the scene's
// later actions do to them. A shared scene then differs from the generated one only under the brush.
type edits struct {
	// base is the field as the model makes it, and built as the scene and the user have set it up.
	base, built []float32
	// changed is true while built holds work that the scene's starting values lack.
	changed bool
	// before is scratch for the rows under a brush.
	before []float32
}

// edit draws with a tool that builds, and makes the same change in the set-up.
func (s *Simulation) edit(a *spec.Action) {
	kind, e := s.config.Kind(), &s.edits
	f := s.model.Field(kind.Built)
	var box grid.Box
	s.pieces(a, func(b grid.Brush) { box = box.Union(b.In(s.config.CellSize).Widen(grid.WallRamp).Box(f)) })
	if box.Empty() {
		return
	}
	first := f.Index(0, box.Top)
	e.before = append(e.before[:0], f.Data[first:f.Index(0, box.Bottom)]...)
	s.drawWhole(a)

	f, e.changed = s.model.Field(kind.Built), true
	described, _ := s.config.Field(kind.Built)
	// The last vector of the last row runs past the samples, and is written back as it was.
	padded := slices.Grow(e.built, lanes.Width)
	e.built, padded = padded, padded[:len(padded)+lanes.Width]
	for j := box.Top; j < box.Bottom; j++ {
		built, before := lanes.RowAt(padded, j*f.W+box.Left), lanes.RowAt(e.before, f.Index(box.Left, j)-first)
		carryOver(built, before, f.Row(j).Shift(box.Left), box.Right-box.Left, described)
	}
}

// carryOver adds after − before to built. Where built was equal to before it becomes after, unrounded.
func carryOver(built, before, after lanes.Row, n int, f *spec.Field) {
	least, most := lanes.Splat(f.Least), lanes.Splat(f.Most)
	for i := 0; i < n; i += lanes.Width {
		old, was, is := built.At(i), before.At(i), after.At(i)
		moved := is.IfElse(old.Equal(was), lanes.Clamp(old.Add(is.Sub(was)), least, most))
		built.Put(i, moved.IfElse(is.NotEqual(was).And(lanes.First(n-i)), old))
	}
}

// withEdits returns the scene with the user's edits in its starting values. The first actions that
// built are in those values too, so they are left out.
func (s *Simulation) withEdits() spec.Config {
	config, kind := s.config.Clone(), s.config.Kind()
	if s.edits.changed {
		config.Start = slices.DeleteFunc(config.Start, func(f spec.FieldValues) bool { return s.builds(f.Name) })
		config.Start = append(config.Start, spec.FieldValues{Name: kind.Built, Text: spec.Compact(s.edits.built, s.edits.base)})
		config.DeleteActions(func(a *spec.Action) bool {
			return kind.Tool(a.Tool).Builds && a.At == 0 && a.Until == 0
		})
	}
	return config
}

func (s *Simulation) keepEdits() {
	if s.edits.changed {
		s.config, s.edits.changed = s.withEdits(), false
	}
}

// ToScene returns the present set-up as a scene document: parameters, walls, ground, bodies, springs
// and how it is shown, but not the fluid's motion.
func (s *Simulation) ToScene() map[string]any {
	config := s.withEdits()
	config.DeleteBodies(s.isScripted)
	return config.Encode()
}
