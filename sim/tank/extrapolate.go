package tank

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
)

// extrapolate extends the liquid's velocity two faces into the air and into solids, and readies what particles read:
// scattered, now the FLIP update, and travel, how far the flow and the volume correction carry them.
func (m *Model) extrapolate() {
	n, stride := m.flat(), m.shape.Stride()
	known, nextKnown, value, next := m.all(m.work[0]), m.all(m.work[1]), m.all(m.work[2]), m.all(m.work[3])
	extend := func(f *grid.Field) {
		keepKnown(value, m.all(f), known, n)
		extendLayer(next, nextKnown, value, known, stride, n)
		extendLast(m.all(f), next, nextKnown, stride, n)
	}
	cells := float32(m.dt / m.config.CellSize)
	for axis := range m.axes {
		a := &m.axes[axis]
		holdWalls(known, m.all(a.velocity), m.all(a.gradient), m.all(a.open), m.all(a.solidVelocity),
			m.all(m.liquid), m.all(m.openVolume), a.before, n)
		lanes.Mix(m.all(a.travel), m.all(a.travel), m.all(a.velocity), 1, cells, n)
		extend(a.velocity)
		extend(a.travel)
		flipGain(m.all(a.scattered), m.all(a.velocity), m.all(a.weight), m.all(a.open), m.all(a.solidVelocity), m.flipShare(), n)
	}
}

// holdWalls marks the faces whose velocity is known: those that the pressure has set, and the closed faces of whole
// liquid cells, which move with the solid. A closed face of a cut cell is left to be extended, so that slopes slip.
//
//go:noinline
func holdWalls(known, velocity, gradient, open, solid, liquid, volume lanes.Row, before, n int) {
	zero, one, whole := lanes.Splat(0), lanes.Splat(1), lanes.Splat(0.9)
	for i := 0; i < n; i += lanes.Width {
		wet := lanes.AtLeast(liquid.At(i).Mul(volume.At(i)), liquid.At(i-before).Mul(volume.At(i-before)))
		held := wet.Greater(whole).And(open.At(i).Equal(zero))
		velocity.Put(i, solid.At(i).IfElse(held, velocity.At(i)))
		known.Put(i, one.Masked(held.Or(gradient.At(i).Greater(zero))))
	}
}

//go:noinline
func keepKnown(out, values, known lanes.Row, n int) {
	for i := 0; i < n; i += lanes.Width {
		out.Put(i, values.At(i).Mul(known.At(i)))
	}
}

// extendLayer gives each unknown face the mean of its known neighbours. Unknown values are 0, coming and going.
//
//go:noinline
func extendLayer(out, outKnown, values, known lanes.Row, stride, n int) {
	zero, one := lanes.Splat(0), lanes.Splat(1)
	for i := 0; i < n; i += lanes.Width {
		count := known.At(i - 1).Add(known.At(i + 1)).Add(known.At(i - stride)).Add(known.At(i + stride))
		total := values.At(i - 1).Add(values.At(i + 1)).Add(values.At(i - stride)).Add(values.At(i + stride))
		own := known.At(i)
		out.Put(i, values.At(i).IfElse(own.Greater(zero), total.Div(lanes.AtLeast(count, one))))
		outKnown.Put(i, lanes.AtMost(own.Add(count), one))
	}
}

// extendLast is a further layer, which leaves out as it is where nothing is known.
//
//go:noinline
func extendLast(out, values, known lanes.Row, stride, n int) {
	zero := lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		count := known.At(i - 1).Add(known.At(i + 1)).Add(known.At(i - stride)).Add(known.At(i + stride))
		total := values.At(i - 1).Add(values.At(i + 1)).Add(values.At(i - stride)).Add(values.At(i + stride))
		out.Put(i, values.At(i).IfElse(known.At(i).Greater(zero), total.Div(count).IfElse(count.Greater(zero), out.At(i))))
	}
}

// flipGain turns the scattered velocity into velocity − share·scattered.
// For those who read the velocity, it leaves the solid's on closed faces, and 0 where there is no water.
//
//go:noinline
func flipGain(scattered, velocity, weight, open, solid lanes.Row, share float32, n int) {
	kept, zero := lanes.Splat(share), lanes.Splat(0)
	for i := 0; i < n; i += lanes.Width {
		now := velocity.At(i)
		scattered.Put(i, now.Sub(scattered.At(i).Mul(kept)))
		velocity.Put(i, now.IfElse(open.At(i).Greater(zero), solid.At(i)).Masked(weight.At(i).Greater(zero)))
	}
}
