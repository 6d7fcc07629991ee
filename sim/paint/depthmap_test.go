package paint

import (
	"math"
	"testing"

	"eddy/sim/internal/grid"
	"eddy/sim/spec"
)

// hills is 60 × 40 cells of 1 m, with a ridge and a peak that hide much behind them.
func hills(hexagons bool) *grid.Field {
	f := grid.Shape{W: 60, H: 40}.Cells()
	if hexagons {
		f.Y, f.Pitch, f.OddShift = spec.HexPitch/2, spec.HexPitch, 0.5
	}
	for j := range f.H {
		for i := range f.W {
			x, y := float64(i), float64(j)
			f.Set(i, j, float32(12*math.Exp(-((x-20)*(x-20)+(y-22)*(y-22))/50)+5*math.Exp(-(x-y-22)*(x-y-22)/12)+math.Sin(y/4)))
		}
	}
	return f
}

// castPlainly follows the ray from the eye in tiny steps, in three dimensions, and returns the
// depth of the first point in the block.
func castPlainly(s *Scene, px, py, bottom float64) float64 {
	eyeX, eyeY, eyeZ := s.Eye()
	x, y := s.Ground(px, 0)
	way := [3]float64{x - eyeX, y - eyeY, s.Level(py, 0) - eyeZ}
	distance := math.Sqrt(way[0]*way[0] + way[1]*way[1] + way[2]*way[2])
	reach := 60 / s.CosPitch
	for along := distance - reach; along < distance+reach; along += 0.04 {
		x, y, z := eyeX+way[0]*along/distance, eyeY+way[1]*along/distance, eyeZ+way[2]*along/distance
		if x >= 0 && y >= 0 && x <= s.Flat.Width && y <= s.Flat.Height && z >= bottom && z <= s.Height(x, y) {
			_, _, depth := s.Project(x, y, z)
			return depth
		}
	}
	return Nothing
}

func TestDepthsAgreeWithAPlainRayCaster(t *testing.T) {
	const bottom = -5
	for n, camera := range []spec.Camera{
		{Pitch: 0.5}, {Yaw: 0.8, Pitch: 0.25}, {Yaw: math.Pi / 2, Pitch: 1.2}, {Yaw: 2.5, Pitch: 0.6, Zoom: 2.5, X: new(20.0)},
		{Yaw: -2, Pitch: 0.4, Exaggeration: 2}, {Yaw: 0.3, Pitch: 0.5}, {Yaw: -1.7, Pitch: 0.7, Zoom: 2},
	} {
		var depths DepthMap
		var heights Raster
		s := Scene{Top: hills(n > 4), Columns: n > 4}
		s.Camera = Aim(&camera, Whole(201, 120, 60, 40*float64(s.Top.Pitch)), Block{Bottom: bottom, Rim: 6, Top: 13})
		view := s.Texture(-1, 13, 1)
		if s.Columns {
			depths.MarchHexagons(&s.Camera, s.Top, view, bottom, nil)
		} else {
			heights.Resample(s.Top, Bounded, view, float32(s.Z), float32(s.Rise()))
			depths.March(&s.Camera, &heights, 1.5, bottom)
		}
		// A ray that grazes a crest may go either way.
		covered, wrong, sum := 0, 0, 0.0
		for y := n % 3; y < 120; y += 5 {
			for x := n; x < 201; x += 9 {
				got, want := float64(depths.Row(y).Get(x)), castPlainly(&s, float64(x)+0.5, float64(y)+0.5, bottom)
				if want == Nothing && got > 1e29 {
					continue
				}
				covered++
				if cells := math.Abs(got-want) / s.Scale; cells > 0.5 {
					wrong++
				} else {
					sum += cells
				}
			}
		}
		t.Logf("camera %d: %d of %d differ by over half a cell, and the rest by %.3f", n, wrong, covered, sum/float64(covered))
		if covered < 100 || wrong > covered/50 || sum/float64(covered) > 0.06 {
			t.Errorf("camera %d is wrong", n)
		}
	}
}

func TestTheMatrixIsTheProjection(t *testing.T) {
	c := Aim(&spec.Camera{Yaw: 2, Pitch: 0.4, Zoom: 3, Y: new(9.0), Exaggeration: 2}, Whole(300, 200, 60, 40), Block{-2, 3, 9, 1})
	m, point := c.Matrix(), [4]float64{41, 17, 5, 1}
	var product [3]float64
	for i := range 12 {
		product[i/4] += m[i/4][i%4] * point[i%4]
	}
	if x, y, _ := c.Project(41, 17, 5); math.Hypot(product[0]/product[2]-x, product[1]/product[2]-y) > 1e-9 {
		t.Errorf("the matrix gives %v, and Project (%v, %v)", product, x, y)
	}
}

func TestZoomOneFitsTheBlockAndTiltingStartsFromTheFlatPicture(t *testing.T) {
	block := Block{Bottom: -3, Rim: 4, Top: 9, Pivot: 2}
	for _, whole := range []Viewport{Whole(300, 200, 60, 40), Whole(200, 400, 60, 40)} {
		for yaw := 0.0; yaw < 6.3; yaw += 0.35 {
			c, reach := Aim(&spec.Camera{Yaw: yaw, Pitch: 0.2 + yaw/5}, whole, block), 0.0
			for corner := range 8 {
				x, y, _ := c.Project(float64(corner&1*60), float64(corner>>1&1*40), float64(corner>>2*7-3))
				reach = max(reach, math.Abs(2*x/float64(whole.W)-1), math.Abs(2*y/float64(whole.H)-1))
			}
			if reach > 1 || reach < 0.9 {
				t.Errorf("at yaw %v the corners reach %v of the picture", yaw, reach)
			}
		}
		flat, tilted := Aim(nil, whole, block), Aim(&spec.Camera{Pitch: math.Pi/2 - 0.002}, whole, block)
		x, y, _ := flat.Project(3, 5, 8)
		if toX, toY, _ := tilted.Project(3, 5, 8); math.Hypot(toX-x, toY-y) > 0.5 {
			t.Errorf("the first tilt moves (%v, %v) to (%v, %v)", x, y, toX, toY)
		}
	}
}
