package paint

const (
	tracerCount = 1400
	// tracerLife is in frames. Tracers are reborn so that they do not all gather where the flow is slow.
	tracerLife = 150
	tracerFade = 20
)

type tracer struct {
	speck
	age int
}

func (o *Overlays) drawTracers(canvas *Canvas, elapsed float32) {
	for len(o.tracers) < tracerCount {
		o.tracers = append(o.tracers, tracer{o.somewhere(), len(o.tracers) % tracerLife})
	}
	for i := range o.tracers {
		t := &o.tracers[i]
		if elapsed > 0 {
			o.ride(&t.speck, elapsed)
			t.age++
			if !t.alive || t.age >= tracerLife {
				*t = tracer{speck: o.somewhere()}
			}
		}
		vx, vy, fluid := o.flow.Velocity(t.x, t.y)
		if !t.alive || !fluid {
			continue
		}
		// A tail that is longest at the speed of the fastest arrows.
		tail := 7 * o.stroke / float32(canvas.Scale()) / max(o.maxSpeed, length(vx, vy), 1e-9*o.width)
		alpha := 0.7 * float32(min(t.age, tracerLife-t.age, tracerFade)) / tracerFade
		canvas.Stroke(t.x, t.y, t.x-vx*tail, t.y-vy*tail, Pen{canvas.Ink, o.stroke * 0.6, alpha})
	}
}

// somewhere returns a speck at a random place in view.
func (o *Overlays) somewhere() speck {
	x, y := o.view.ToMetres(o.random.Float()*float64(o.view.W), o.random.Float()*float64(o.view.H))
	s := speck{x: float32(x), y: float32(y)}
	_, _, s.alive = o.flow.Velocity(s.x, s.y)
	return s
}
