// Package noise is two-dimensional OpenSimplex noise, Kurt Spencer's gradient noise on a triangular lattice.
//
// Every product that feeds a sum is converted, which forbids fused multiply-adds: a seed gives the
// same bits on every platform.
package noise

import (
	"math"

	"eddy/sim/internal/random"
)

const (
	// stretch takes the plane to a square lattice, and squish takes it back: (1/√3 − 1)/2 and (√3 − 1)/2.
	stretch = -0.211324865405187
	squish  = 0.366025403784439
	// peak is the greatest sum that the gradients can make.
	peak = 47
)

// gradients point to the corners of an octagon, none of them along an axis of the lattice.
var gradients = [8][2]float64{{5, 2}, {2, 5}, {-5, 2}, {-2, 5}, {5, -2}, {2, -5}, {-5, -2}, {-2, -5}}

// Noise is one smooth random function of the plane.
type Noise struct{ key uint32 }

// New returns the noise that a seed names.
func New(seed int64) Noise {
	source := random.Source(seed)
	return Noise{uint32(source.Uint64())}
}

// Eval2 returns the noise at a point, between −1 and 1. Its features are about one unit wide.
func (n Noise) Eval2(x, y float64) float64 {
	skew := float64((x + y) * stretch)
	column, row := math.Floor(x+skew), math.Floor(y+skew)
	u, v := x+skew-column, y+skew-row

	// The rhombus has two triangles. Mirror the far one onto the near one.
	i, j, sign := int32(column), int32(row), int32(1)
	if u+v > 1 {
		i, j, sign, u, v = i+1, j+1, -1, 1-u, 1-v
	}
	// The triangle's corners count, and the nearest lattice point outside it.
	points := [4][2]int32{{0, 0}, {1, 0}, {0, 1}, {1, 1}}
	if rest := 1 - u - v; u > v && rest > v {
		points[3][1] = -1
	} else if rest > u {
		points[3][0] = -1
	}
	sum := 0.0
	for k := range points {
		di, dj := points[k][0], points[k][1]
		du, dv := u-float64(di), v-float64(dj)
		unskew := float64((du + dv) * squish)
		dx, dy := du+unskew, dv+unskew
		if reach := 2 - float64(dx*dx) - float64(dy*dy); reach > 0 {
			g := &gradients[n.hash(i+sign*di, j+sign*dj)]
			sum += float64(reach * reach * reach * reach * (float64(g[0]*dx) + float64(g[1]*dy)))
		}
	}
	return sum * float64(sign) / peak
}

// hash picks the gradient of a lattice point.
func (n Noise) hash(i, j int32) uint32 {
	h := (n.key ^ uint32(i)*0x9e3779b1 ^ uint32(j)*0x85ebca77) * 0x2c1b3c6d
	return (h ^ h>>15) * 0x297a2d39 >> 29
}

// Fractal adds octaves of the noise, each twice as fine and half as strong as the last.
func (n Noise) Fractal(x, y float64, octaves int) float64 {
	sum, strength := 0.0, 1.0
	for range octaves {
		sum += float64(strength * n.Eval2(x, y))
		// Turning and moving each octave keeps their lattices from lining up.
		x, y = float64(1.6*x)-float64(1.2*y)+17.3, float64(1.2*x)+float64(1.6*y)+5.9
		strength /= 2
	}
	return sum
}
