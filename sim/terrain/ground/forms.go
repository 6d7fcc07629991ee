package ground

import (
	"math"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/noise"
)

// world is one landscape. Its area is about 1, and so is its relief.
type world struct {
	form          *form
	noise         noise.Noise
	width, height float64
}

// form is a type of ground.
type form struct {
	name string
	// plan describes a place, given as shares of the width and the height. Where uplift is positive,
	// rivers carve the land, and it is that steep. Elsewhere it lies at the floor: a sea or river bed.
	plan func(w *world, u, v float64) (uplift, floor float64)
	// sea is true if the floor is below a sea at 0.
	sea bool
	// eastward is true if all water leaves by the right edge, and false if by any.
	eastward bool
}

var forms = [...]form{
	{name: "island", plan: (*world).island, sea: true},
	{name: "valley", plan: (*world).valley, eastward: true},
	{name: "mountains", plan: (*world).mountains},
	{name: "coast", plan: (*world).coast, sea: true, eastward: true},
}

func formNamed(name string) *form {
	for i := range forms {
		if forms[i].name == name {
			return &forms[i]
		}
	}
	return nil
}

// outlets returns the indices of the cells by which water leaves a field.
func (f *form) outlets(field *grid.Field) (cells []int32) {
	for j := range field.H {
		for i := range field.W {
			if i == field.W-1 || !f.eastward && (i == 0 || j == 0 || j == field.H-1) {
				cells = append(cells, int32(field.Index(i, j)))
			}
		}
	}
	return cells
}

// fractal returns fractal noise with so many features across the world, and of about that strength.
// Each layer is unrelated to the others.
func (w *world) fractal(u, v, features, strength float64, layer, octaves int) float64 {
	x, y := float64(u*w.width*features), float64(v*w.height*features)
	return float64(strength * w.noise.Fractal(x+float64(37*layer), y+0.4, octaves))
}

// ranges is the uplift of high ground, about 1. It is less near the edges, so that the peaks are in view.
func (w *world) ranges(u, v float64) float64 {
	return (1 + w.fractal(u, v, 3.5, 0.65, 1, 1)) * (0.5 + float64(0.5*smoothstep(7*min(u, 1-u, v, 1-v))))
}

func (w *world) island(u, v float64) (uplift, floor float64) {
	x, y := u+u-1, v+v-1
	out := math.Sqrt(float64(x*x) + float64(y*y))
	// The coast wanders less near the edges, so that it never touches one.
	inland := 0.72 - out + w.fractal(u, v, 4, 0.36*smoothstep(3.4*(1.02-out))*smoothstep(1.6*out), 0, 4)
	return w.shore(u, v, inland, 2.4)
}

func (w *world) coast(u, v float64) (uplift, floor float64) {
	return w.shore(u, v, float64(1.3*(0.55-u))+w.fractal(u, v, 3.5, 0.24, 0, 4), 1.7)
}

// shore is a sea bed that shelves to a beach, with a plain behind it. Hills stand from 1/rise inland.
func (w *world) shore(u, v, inland, rise float64) (uplift, floor float64) {
	if inland <= 0 {
		return 0, float64(0.03*inland) - float64(0.1*smoothstep(-inland*3.2))
	}
	return 0.08 + float64(smoothstep(inland*rise)*w.ranges(u, v)), 0
}

func (w *world) valley(u, v float64) (uplift, floor float64) {
	const bed, fall = 0.036, 0.09
	axis := 0.5 + w.fractal(u, 0, 2, 0.16, 0, 1)
	river, ahead := axis+w.meander(u), axis+w.meander(u+0.01)
	slant := (ahead - river) * w.height / (0.01 * w.width)
	offRiver, offAxis := math.Abs(v-river)/math.Sqrt(1+float64(slant*slant)), math.Abs(v-float64((axis+river)/2))
	floor = float64(fall*(1-u)) + float64(0.04*smoothstep(offRiver/bed))
	if offRiver < bed {
		return 0, floor
	}
	// The valley starts as a gorge, and opens into a plain.
	return 0.07 + float64(smoothstep((offAxis-float64(0.13*u))*7)*w.ranges(u, v)), floor
}

// meander returns how far the river lies from its valley's axis: a wave of uneven length and height.
func (w *world) meander(u float64) float64 {
	phase := float64(2.6*u*w.width) + w.fractal(u, 0, 2.5, 0.2, 2, 1) + w.fractal(0, 0, 0, 2, 6, 1)
	swing := 2 * math.Abs(phase-math.Floor(phase)-0.5)
	return float64((smoothstep(swing) - 0.5) * (0.19 + w.fractal(u, 0, 3, 0.1, 7, 1)))
}

func (w *world) mountains(u, v float64) (uplift, floor float64) {
	// Rivers leave by a gap in the left edge and another in the right.
	along, gap := u, 0.5+w.fractal(0, 0, 0, 0.5, 2, 1)
	if u > 0.5 {
		along, gap = 1-u, 1-gap
	}
	away := math.Sqrt(float64(2*along*along) + float64((v-gap)*(v-gap)))
	if away < 0.08 {
		return 0, float64(0.1 * (along - 0.08))
	}
	return 0.1 + float64(smoothstep(away*2.5)*w.ranges(u, v)), 0
}

// smoothstep rises smoothly from 0 at 0 to 1 at 1.
func smoothstep(t float64) float64 {
	t = float64(t)
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t * t * (3 - float64(2*t))
}
