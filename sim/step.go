package sim

import "iter"

// Step takes n steps of dt simulated seconds. A step splits itself as stability needs. Its work is
// bounded: past the bound it covers less time. A step that [Simulation.Stage] has begun counts as the first.
func (s *Simulation) Step(n int) {
	if n > 0 && s.paused != nil {
		s.finishStep()
		n--
	}
	for ; n > 0 && s.config.Params.Dt > 0; n-- {
		s.step()
	}
}

// Skip lets the time of n steps pass, and leaves the fluid as it is. It is for a scene in which nothing moves.
func (s *Simulation) Skip(n int) {
	s.finishStep()
	s.time += float64(max(n, 0)) * s.config.Params.Dt
	s.actUntil(s.time)
}

func (s *Simulation) step() {
	if s.config.Loop > 0 && s.time >= s.config.Loop {
		s.restart()
	}
	s.clock.Start()
	s.actUntil(s.time + s.config.Params.Dt)
	s.clock.Mark("actions")
	seconds, substeps := s.model.Step(s.time)
	s.time, s.substeps = s.time+seconds, substeps
}

// Progress says what [Simulation.Stage] ran.
type Progress struct {
	// Name is one of the model's stages, and Iteration counts that stage's iterations from 0.
	Name      string
	Iteration int
	// Done is true if that ended the step.
	Done bool
}

// pausedStep is the ordinary step, run as a coroutine that stops before each stage.
type pausedStep struct {
	resume func() (Progress, bool)
	stop   func()
	next   Progress
	// start is the state before the step, and stages how many have run since. They are what a save holds.
	start  map[string]any
	stages int
}

// Stage runs the next stage of a step, or the next iteration of an iterative one. The result is that of
// [Simulation.Step], bit for bit. Until the step is done the simulation can be read, painted, shown and saved;
// any call that changes it finishes the step first. Finish it before dropping the simulation, or it is never freed.
func (s *Simulation) Stage() Progress {
	if s.paused == nil && !s.beginStages() {
		return Progress{Done: true}
	}
	p := s.paused
	ran := p.next
	next, more := p.resume()
	p.next, p.stages, ran.Done = next, p.stages+1, !more
	if ran.Done {
		s.paused = nil
	}
	return ran
}

// beginStages runs a step up to its first stage, and reports whether it has one.
func (s *Simulation) beginStages() (more bool) {
	if s.config.Params.Dt == 0 {
		return false
	}
	p := &pausedStep{start: s.capture()}
	p.resume, p.stop = iter.Pull(func(yield func(Progress) bool) {
		s.clock.Pause = func(name string, iteration int) {
			if !yield(Progress{Name: name, Iteration: iteration}) {
				return
			}
			s.clock.Start()
		}
		s.step()
		s.clock.Pause = nil
	})
	p.next, more = p.resume()
	if more {
		s.paused = p
	}
	return more
}

// finishStep runs what is left of a paused step.
func (s *Simulation) finishStep() {
	if s.paused != nil {
		s.paused.stop()
		s.paused = nil
	}
}

// StageTime is what one stage has taken so far, in the unit of the clock.
type StageTime struct {
	Name  string
	Total float64
}

// Profile starts timing each stage of stepping and painting by the given clock. Nil stops it.
func (s *Simulation) Profile(now func() float64) { s.clock.Now, s.clock.Times = now, nil }

// Stages returns the time that each stage has taken since [Simulation.Profile].
func (s *Simulation) Stages() (times []StageTime) {
	for _, t := range s.clock.Times {
		times = append(times, StageTime(t))
	}
	return times
}
