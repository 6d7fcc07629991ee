package paint

import (
	"slices"

	"eddy/sim/spec"
)

const (
	nozzles = 20
	// streakLength is how many specks trail from one nozzle.
	streakLength = 200
)

// streaks are threads of specks, each released from one nozzle, the newest first.
type streaks struct {
	specks []speck
	// owed is how far the fastest flow has gone since the last release, in metres.
	owed float32
}

func (o *Overlays) drawStreaks(canvas *Canvas, config *spec.Config, elapsed float32) {
	s := &o.streaks
	gap := 1.6 * max(o.width, o.height) / streakLength
	if len(s.specks) == 0 {
		o.primeStreaks(config, gap)
	} else if elapsed > 0 {
		for i := range s.specks {
			o.ride(&s.specks[i], elapsed)
		}
		s.owed += elapsed * o.maxSpeed
		if s.owed >= gap {
			s.owed = 0
			for n := range nozzles {
				thread := s.specks[n*streakLength:][:streakLength]
				copy(thread[1:], thread)
				thread[0] = o.nozzle(config, n)
			}
		}
	}
	for i := 1; i < len(s.specks); i++ {
		from, to, age := s.specks[i-1], s.specks[i], i%streakLength
		// A thread fades as it ages and as it is drawn out, and breaks before it would cut corners.
		thinness := length(to.x-from.x, to.y-from.y) / (4 * gap)
		if age > 0 && from.alive && to.alive && thinness < 1 {
			alpha := 0.7 * (1 - thinness*thinness) * min(4*(1-float32(age)/streakLength), 1)
			canvas.Stroke(from.x, from.y, to.x, to.y, Pen{canvas.Ink, o.stroke * 0.5, alpha})
		}
	}
}

// primeStreaks starts each thread as a streamline of the present flow.
func (o *Overlays) primeStreaks(config *spec.Config, gap float32) {
	for n := range nozzles {
		s := o.nozzle(config, n)
		for range streakLength {
			o.streaks.specks = append(o.streaks.specks, s)
			s.alive = s.alive && o.maxSpeed > 1e-9*gap
			if s.alive {
				o.ride(&s, gap/o.maxSpeed)
			}
		}
	}
}

// nozzle returns a new speck at nozzle n: in a rake across an inflow on the left, or else spread evenly.
func (o *Overlays) nozzle(config *spec.Config, n int) speck {
	y := (float32(n) + 0.5) / nozzles
	x := (float32(n*8%nozzles+n/5) + 0.5) / nozzles
	if slices.ContainsFunc(config.Edges[spec.Left], func(e spec.Edge) bool { return e.Type == "inflow" }) {
		x = 0.005
	}
	return speck{x * o.width, y * o.height, true}
}
