package sim

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// ongoing reports whether an action lasts, and until when.
func (s *Simulation) ongoing(a *spec.Action) (until float64, lasts bool) {
	tool := s.tool(a)
	if a.Until == 0 && tool.Source != "" {
		return spec.Forever, true
	}
	return a.Until, a.Until != 0 && tool.Body == nil && (tool.Builds || !tool.ErasesSources)
}

// actAtStart carries out the single actions of time 0: either those that build, or all the others.
func (s *Simulation) actAtStart(building bool) {
	for i := range s.config.Actions {
		a := &s.config.Actions[i]
		if _, lasts := s.ongoing(a); !lasts && a.At == 0 && s.config.Kind().Tool(a.Tool).Builds == building {
			s.actOnce(a)
		}
	}
}

// actUntil carries out the scene's actions up to the end of the coming step. If that step then
// covers less time, the next call has as much less to do, so the totals stay exact.
func (s *Simulation) actUntil(end float64) {
	start := s.actedUntil
	if end <= start {
		return
	}
	s.actedUntil = end
	s.actOnceWithin(start, end)
	for i := range s.config.Actions {
		a := &s.config.Actions[i]
		if until, lasts := s.ongoing(a); lasts && min(end, until) > max(start, a.At) {
			s.actDuring(a, max(start, a.At), min(end, until))
		}
	}
}

// actOnceWithin carries out the single actions whose time is after start and not after end.
func (s *Simulation) actOnceWithin(start, end float64) {
	for i := range s.config.Actions {
		a := &s.config.Actions[i]
		if a.At <= start || a.At > end {
			continue
		}
		if _, lasts := s.ongoing(a); !lasts {
			s.actOnce(a)
		}
	}
}

func (s *Simulation) actOnce(a *spec.Action) {
	tool := s.tool(a)
	if tool.ErasesSources {
		s.stopSources(a)
	}
	switch {
	case tool.Body != nil:
		// A body that there is no room for is left out.
		_ = s.addBody(s.bodyFor(a), origin{scripted: true})
	case tool.Builds || !tool.ErasesSources:
		s.drawWhole(a)
	}
}

// stopSources ends the sources under an eraser at the eraser's time.
func (s *Simulation) stopSources(eraser *spec.Action) {
	for i := range s.config.Actions {
		source := &s.config.Actions[i]
		if until, _ := s.ongoing(source); source.At < eraser.At && eraser.At < until && s.reaches(eraser, source, eraser.At) {
			source.Until = eraser.At
		}
	}
}

// actDuring carries out the part of an ongoing action between two times.
func (s *Simulation) actDuring(a *spec.Action, from, to float64) {
	if len(a.Path) < 2 {
		s.draw(a, s.amountDuring(a, from, to), to-from)
		return
	}
	parts := s.partsOfJourney(a, from, to)
	for k := range parts {
		s.travel(a, from+(to-from)*float64(k)/float64(parts), from+(to-from)*float64(k+1)/float64(parts))
	}
}

// amountDuring is the integral of an ongoing action's amount. Whole periods of a sine add nothing.
func (s *Simulation) amountDuring(a *spec.Action, from, to float64) float64 {
	if a.Period == 0 {
		return s.amountOf(a) * (to - from)
	}
	phase := func(time float64) float64 { return 2*math.Pi*math.Mod((time-a.At)/a.Period, 1) + a.Phase }
	return s.amountOf(a) * a.Period / (2 * math.Pi) * (math.Cos(phase(from)) - math.Cos(phase(to)))
}

// partsOfJourney returns how many dabs make a moving brush's trail smooth, within a bound on the work of a step.
func (s *Simulation) partsOfJourney(a *spec.Action, from, to float64) int {
	const probes, dabsPerRadius, mostDabs, mostCells = 8, 2.5, 512, 1 << 24
	length, last := 0.0, a.PlaceAt(from)
	for k := range probes {
		next := a.PlaceAt(from + (to-from)*float64(k+1)/probes)
		length, last = length+math.Hypot(next.X-last.X, next.Y-last.Y), next
	}
	dab := spec.Action{Radius: a.Radius}
	affordable := mostCells / float64(len(s.config.Actions)) / (s.config.BrushCells(&dab) + 1000)
	wanted := math.Ceil(dabsPerRadius * length / max(a.Radius, s.config.CellSize/2))
	return int(max(min(wanted, affordable, mostDabs), 1))
}

// travel uses a moving brush for a short while. It adds its amount in one dab, since a line would hold more the longer it was.
func (s *Simulation) travel(a *spec.Action, from, to float64) {
	first, last := a.PlaceAt(from), a.PlaceAt(to)
	stroke := s.load(a, s.amountDuring(a, from, to), to-from)
	if a.VX == 0 && a.VY == 0 && to-from > 1e-9 {
		limit := func(speed float64) float64 { return min(max(speed, -1e6), 1e6) }
		stroke.VX, stroke.VY = limit((last.X-first.X)/(to-from)), limit((last.Y-first.Y)/(to-from))
	}
	// A wall has no amount, and must have no gaps.
	if tool := s.tool(a); !tool.Builds || tool.Amount != nil {
		first = a.PlaceAt((from + to) / 2)
		last = first
	}
	stroke.Brush = grid.Brush{X: first.X, Y: first.Y, ToX: last.X, ToY: last.Y, Radius: a.Radius}
	s.model.Apply(stroke)
}
