package stage

import "eddy/sim/spec"

// Stage is one named part of a step of the model M.
type Stage[M any] struct {
	// Help says in a line what it does, and View names the view that shows what it changes.
	Name, Label, Help, View string
	Run                     func(M)
	// Skip, if not nil, reports that the stage has nothing to do with the present parameters.
	Skip func(M) bool
}

// List is the stages of a step, in order. A stage may stand in it more than once.
type List[M any] []Stage[M]

// Run runs each stage once. Between two, the model may be read and painted, but is not changed.
func (l List[M]) Run(m M, clock *Clock) {
	for i := range l {
		s := &l[i]
		if s.Skip == nil || !s.Skip(m) {
			clock.Enter(s.Name)
			s.Run(m)
			clock.Mark(s.Name)
		}
	}
}

// Describe lists each stage once, for a model's descriptor.
func (l List[M]) Describe() (stages []spec.Stage) {
	seen := map[string]bool{}
	for _, s := range l {
		if !seen[s.Name] {
			seen[s.Name] = true
			stages = append(stages, spec.Stage{Name: s.Name, Label: s.Label, Help: s.Help, View: s.View})
		}
	}
	return stages
}

// Pausing reports whether the step is being run a stage at a time. A model that fuses stages for speed then runs
// them apart, and an iterative one shows its result so far before it calls [Clock.Iterate].
func (c *Clock) Pausing() bool { return c.Pause != nil }

// Enter begins a stage.
func (c *Clock) Enter(name string) {
	c.name, c.iteration = name, 0
	if c.Pause != nil {
		c.Pause(name, 0)
	}
}

// Iterate begins an iteration of the present stage, other than its first.
func (c *Clock) Iterate() {
	c.iteration++
	if c.Pause != nil {
		c.Pause(c.name, c.iteration)
	}
}
