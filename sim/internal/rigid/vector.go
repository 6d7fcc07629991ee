package rigid

import "math"

// Vec is a point or a direction. Work in a plane leaves Z at 0, and turns about Z from +x toward +y.
type Vec struct{ X, Y, Z float64 }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a − b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns s · a.
func (a Vec) Scale(s float64) Vec { return Vec{a.X * s, a.Y * s, a.Z * s} }

// Mul multiplies axis by axis.
func (a Vec) Mul(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Dot returns a · b.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns a × b.
func (a Vec) Cross(b Vec) Vec { return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

// Length returns |a|.
func (a Vec) Length() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns a at length 1. The zero vector stays as it is.
func (a Vec) Unit() Vec { return a.Scale(1 / (a.Length() + 1e-300)) }

// Limit returns a, shortened to the given length if it is longer.
func (a Vec) Limit(length float64) Vec {
	if a.Dot(a) > length*length {
		return a.Unit().Scale(length)
	}
	return a
}

// Mat is a 3 × 3 matrix, as its columns. Those of a rotation are a body's own axes.
type Mat [3]Vec

// Apply returns m · v. For a rotation, that takes v from the body's axes to the world's.
func (m *Mat) Apply(v Vec) Vec { return m[0].Scale(v.X).Add(m[1].Scale(v.Y)).Add(m[2].Scale(v.Z)) }

// Local returns mᵀ · v. For a rotation, that takes v from the world's axes to the body's.
func (m *Mat) Local(v Vec) Vec { return Vec{m[0].Dot(v), m[1].Dot(v), m[2].Dot(v)} }

// Tensor returns m · diag(principal) · mᵀ: a tensor along the axes m, in the world's axes.
func (m *Mat) Tensor(principal Vec) Mat {
	column := func(axis Vec) Vec { return m.Apply(m.Local(axis).Mul(principal)) }
	return Mat{column(Vec{X: 1}), column(Vec{Y: 1}), column(Vec{Z: 1})}
}

// Quat is a rotation, as a unit quaternion.
type Quat struct {
	W float64
	V Vec
}

// Rotation returns the turn about v by |v| radians.
func Rotation(v Vec) Quat {
	sin, cos := math.Sincos(v.Length() / 2)
	return Quat{cos, v.Unit().Scale(sin)}
}

// Mul returns the rotation r followed by q.
func (q Quat) Mul(r Quat) Quat {
	return Quat{q.W*r.W - q.V.Dot(r.V), r.V.Scale(q.W).Add(q.V.Scale(r.W)).Add(q.V.Cross(r.V))}
}

// Unit returns q at length 1. What has no length is no rotation.
func (q Quat) Unit() Quat {
	length := math.Sqrt(q.W*q.W + q.V.Dot(q.V))
	if !(length > 1e-100 && length < 1e100) {
		return Quat{W: 1}
	}
	return Quat{q.W / length, q.V.Scale(1 / length)}
}

// Axes returns q as a matrix.
func (q Quat) Axes() Mat {
	w, x, y, z := q.W, q.V.X, q.V.Y, q.V.Z
	return Mat{
		{1 - 2*(y*y+z*z), 2 * (x*y + w*z), 2 * (x*z - w*y)},
		{2 * (x*y - w*z), 1 - 2*(x*x+z*z), 2 * (y*z + w*x)},
		{2 * (x*z + w*y), 2 * (y*z - w*x), 1 - 2*(x*x+y*y)},
	}
}

// Twist returns the part of q that turns about Z, as the angle nearest to a given one.
func (q Quat) Twist(near float64) float64 {
	turn := 2*math.Atan2(q.V.Z, q.W) - near
	return near + turn - 2*math.Pi*math.Floor(turn/(2*math.Pi)+0.5)
}
