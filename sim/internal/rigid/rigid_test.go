package rigid

import (
	"math"
	"testing"

	"eddy/sim/internal/random"
)

const dt, g = 0.01, 9.81

func near(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if !(math.Abs(got-want) <= slack) {
		t.Errorf("%s: %g, not %g", what, got, want)
	}
}

// cube has sides of 1 m and a mass of 1 kg.
func cube(at Vec) *Body {
	return &Body{Position: at, Orientation: Quat{W: 1}, InverseMass: Vec{1, 1, 1}, InverseInertia: Mat{{X: 6}, {Y: 6}, {Z: 6}}}
}

func energy(b *Body) float64 { return b.Velocity.Dot(b.Velocity)/2 + b.Spin.Dot(b.Spin)/12 }

// meetPlane adds the contacts of a cube's corners with the plane normal · x = offset.
func meetPlane(s *Solver, b *Body, normal Vec, offset, friction float64) {
	axes := b.Orientation.Axes()
	for n := range 8 {
		corner := b.Position.Add(axes.Apply(Vec{float64(n&1) - 0.5, float64(n>>1&1) - 0.5, float64(n>>2) - 0.5}))
		s.Add(Contact{A: b, Point: corner, Normal: normal, Depth: offset - normal.Dot(corner), Friction: friction})
	}
}

func TestRotations(t *testing.T) {
	axes := Rotation(Vec{Z: math.Pi / 2}).Mul(Rotation(Vec{X: math.Pi / 2})).Axes()
	near(t, "x goes to y", axes[0].Y, 1, 1e-12)
	near(t, "y goes to z", axes[1].Z, 1, 1e-12)
	near(t, "and back", axes.Local(axes.Apply(Vec{1, 2, 3})).Y, 2, 1e-12)
	near(t, "tensor", axes.Tensor(Vec{1, 2, 3})[2].Z, 2, 1e-12)
	near(t, "twist", Rotation(Vec{Z: 20}).Mul(Rotation(Vec{X: 0.7, Y: 0.2})).Twist(19), 20, 1e-12)
}

func TestACubeHoldsOrSlidesByCoulombsLaw(t *testing.T) {
	for slope, want := range map[float64]float64{0.25: 0, 0.5: g * (math.Sin(0.5) - 0.3*math.Cos(0.5))} {
		b, s := cube(Vec{Z: 0.5}), Solver{}
		for range 100 {
			b.Velocity = b.Velocity.Add(Vec{0.6 * math.Sin(slope), 0.8 * math.Sin(slope), -math.Cos(slope)}.Scale(g * dt))
			s.Reset()
			meetPlane(&s, b, Vec{Z: 1}, 0, 0.3)
			s.Solve(dt)
			b.Advance(dt)
		}
		near(t, "speed along x after 1 s", b.Velocity.X, 0.6*want, 0.005)
		near(t, "speed along y after 1 s", b.Velocity.Y, 0.8*want, 0.005)
		near(t, "height", b.Position.Z, 0.5, 1e-4)
	}
}

func TestAnImpactKeepsMomentum(t *testing.T) {
	a, b, s := cube(Vec{}), cube(Vec{X: 1}), Solver{}
	a.Velocity.X = 2
	s.Add(Contact{A: a, B: b, Point: Vec{X: 0.5}, Normal: Vec{X: -1}, Restitution: 0.5})
	s.Solve(dt)
	near(t, "the first", a.Velocity.X, 0.5, 1e-12)
	near(t, "the second", b.Velocity.X, 1.5, 1e-12)
}

func TestContactsAddNoEnergy(t *testing.T) {
	source := random.Source(1)
	vector := func() Vec { return Vec{source.Float() - 0.5, source.Float() - 0.5, source.Float() - 0.5} }
	for range 500 {
		a, b, s := cube(Vec{}), cube(vector()), Solver{}
		a.Velocity, a.Spin, b.Velocity, b.Spin = vector(), vector(), vector(), vector()
		before := energy(a) + energy(b)
		for n := range 5 {
			s.Add(Contact{A: a, B: [...]*Body{b, nil}[n%2], Point: vector(), Normal: vector().Unit(),
				Depth: vector().X / 100, Friction: 0.5})
		}
		s.Solve(dt)
		if after := energy(a) + energy(b); after > before {
			t.Fatalf("%g J became %g J", before, after)
		}
	}
}

func TestAJammedCubeComesToRest(t *testing.T) {
	b, s := cube(Vec{X: 0.3, Z: 0.5}), Solver{}
	b.Rotate(Vec{Z: 0.1})
	var before Body
	for range 300 {
		before = *b
		b.Velocity.Z -= g * dt
		s.Reset()
		meetPlane(&s, b, Vec{Z: 1}, 0, 0.3)
		meetPlane(&s, b, Vec{X: 1}, 0, 0.3)
		meetPlane(&s, b, Vec{X: -1}, -0.8, 0.3)
		s.Solve(dt)
		b.Advance(dt)
	}
	near(t, "place", b.Position.X, 0.4, 0.01)
	near(t, "move in the last step", b.Position.Sub(before.Position).Length(), 0, 1e-5)
}
