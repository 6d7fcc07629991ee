package terrainpaint

import (
	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
)

// reflection is what the eye adds to a view from above. Water mirrors more of the sky the lower it is seen from,
// so the far sea is paler than the near, and the backs of waves than their fronts.
type reflection struct {
	// eye is the camera while the flat picture is painted for it, and otherwise nil.
	eye *paint.Camera
	// share is how much of the sky each cell mirrors.
	share layer
}

// find fills the share from the surface, given the water's tone.
func (s *reflection) find(top, tone *grid.Field, cellSize float64) {
	if s.share.Field == nil {
		allocate(top, &s.share)
	}
	x, y, z := s.eye.Eye()
	perCell := s.eye.Exaggeration / cellSize
	top.Extend()
	for j := range top.H {
		eye := [3]float32{float32(x/cellSize) - top.RowX(j), float32(y/cellSize) - top.RowY(j), float32((z - s.eye.Z) * perCell)}
		fresnelRow(s.share.Row(j), top.Row(j), tone.Row(j), &eye, float32(perCell), top.Stride, top.W)
	}
}

// fresnelRow follows Schlick's (1 − cos θ)ⁿ, with a lower power than nature's 5, since the eye is never very low.
// The eye is in cells from the row's first.
//
//go:noinline
func fresnelRow(share, top, tone lanes.Row, eye *[3]float32, perCell float32, stride, n int) {
	one, steepen := lanes.Splat(1), lanes.Splat(1.6*perCell)
	toX, toY, toZ := lanes.Count(-eye[0]).Neg(), lanes.Splat(eye[1]), lanes.Splat(eye[2])
	for i := 0; i < n; i += lanes.Width {
		dx, dy := top.At(i+1).Sub(top.At(i-1)).Mul(steepen), top.At(i+stride).Sub(top.At(i-stride)).Mul(steepen)
		lengths := toX.Mul(toX).Add(toY.Mul(toY)).Add(toZ.Mul(toZ)).Mul(dx.Mul(dx).Add(dy.Mul(dy)).Add(one)).Sqrt()
		grazing := lanes.Within(one.Sub(toZ.Sub(toX.Mul(dx)).Sub(toY.Mul(dy)).Div(lengths)), lanes.Splat(0.76))
		// At the shore the slope is the bank's.
		open := lanes.Within(tone.At(i).Mul(lanes.Splat(3.6)), lanes.Splat(1.3))
		share.Put(i, grazing.Mul(grazing).Mul(grazing).Mul(open))
		toX = toX.Sub(lanes.Splat(lanes.Width))
	}
}

// mirror mixes a share of the sky into a stretch of the water's shading, which then also glints more readily.
//
//go:noinline
func (s *shading) mirror(share lanes.Row, from, to int) {
	red, green, blue, absorbed, glint := s.red, s.green, s.blue, s.absorbed, s.glint
	for x := from; x < to; x += lanes.Width {
		mirrored := share.At(x)
		red.Put(x, lanes.Lerp(red.At(x), lanes.Splat(132), mirrored))
		green.Put(x, lanes.Lerp(green.At(x), lanes.Splat(210), mirrored))
		blue.Put(x, lanes.Lerp(blue.At(x), lanes.Splat(255), mirrored))
		absorbed.Put(x, lanes.Lerp(absorbed.At(x), lanes.Splat(1), mirrored))
		glint.Put(x, glint.At(x).Add(lanes.AtMost(mirrored.Add(mirrored), lanes.Splat(0.3))))
	}
}
