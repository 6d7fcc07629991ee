package terrain_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// The exact solutions are those collected in SWASHES (Delestre and others 2013).

// damBreak returns Ritter's or Stoker's depth where the distance from the dam over the time is ratio.
func damBreak(deep, shallow, ratio float64) float64 {
	left, right := math.Sqrt(g*deep), math.Sqrt(g*shallow)
	middle, above := right, left
	for n := 0; n < 60 && shallow > 0; n++ {
		c := (middle + above) / 2
		if math.Pow(c*c-right*right, 2)*(c*c+right*right) > 8*math.Pow(right*c*(left-c), 2) {
			above = c
		} else {
			middle = c
		}
	}
	switch plateau := middle * middle / g; {
	case ratio < -left:
		return deep
	case ratio < 2*left-3*middle:
		return math.Pow(2*left-ratio, 2) / (9 * g)
	case ratio < plateau*2*(left-middle)/(plateau-shallow):
		return plateau
	}
	return shallow
}

func TestValidateDamBreak(t *testing.T) {
	const cells, size, seconds = 400, 0.25, 6.0
	var curves []simtest.Series
	for _, shallow := range []float64{0.1, 0} {
		for way, name := range []string{"right", "left", "down", "up"} {
			fromDam := func(i, j int) float64 {
				return (float64([]int{i, j}[way/2]) + 0.5 - cells/2) * size * float64(1-way%2*2)
			}
			exact := func(i, j int) float64 { return damBreak(1, shallow, fromDam(i, j)/seconds) }
			s := openerOf(t, spec.Momentum)(`"width": %d, "height": %d, "cellSize": %g`, []int{cells, 8}[way/2],
				[]int{8, cells}[way/2], size)
			simtest.Write(t, s, "depth", func(i, j int) float64 { return damBreak(1, shallow, fromDam(i, j)*1e9) })
			runExactly(t, s, seconds)
			depth := simtest.Read(t, s, "depth")
			simtest.AtMost(t, fmt.Sprintf("error onto %g m, running %s", shallow, name), relativeError(depth, exact), 0.015)
			if way == 0 {
				curves = append(curves, profile(fmt.Sprintf("onto %g m", shallow), depth, 0, 8, fromDam, exact)...)
			}
		}
	}
	simtest.Plot(t, "terrain-dam-break", "Dam breaks after 6 s", "distance from the dam (m)", "depth (m)", curves...)
}

// profile returns row j of a field as a line, and every so many exact values as dots.
func profile(name string, f simtest.Field, j, every int, x, exact func(i, j int) float64) []simtest.Series {
	curves := []simtest.Series{{Name: name}, {Name: "exact", Dots: true}}
	for i := range f.Width {
		curves[0].Add(x(i, j), f.At(i, j))
		if i%every == 0 {
			curves[1].Add(x(i, j), exact(i, j))
		}
	}
	return curves
}

func TestValidateThacker(t *testing.T) {
	const deepest, swing = 0.1, (1 - 0.64) / (1 + 0.64)
	cells := simtest.Size(100, 200)
	size, turning := 4/float64(cells), math.Sqrt(8*g*deepest)
	fromCentre := func(i, _ int) float64 { return (float64(i)+0.5)*size - 2 }
	squared := func(i, j int) float64 { return math.Pow(fromCentre(i, 0), 2) + math.Pow(fromCentre(j, 0), 2) }
	depthAt := func(time float64) func(i, j int) float64 {
		b := 1 - swing*math.Cos(turning*time)
		return func(i, j int) float64 {
			return max(deepest*(math.Sqrt(1-swing*swing)/b-squared(i, j)*(1-swing*swing)/(b*b)), 0)
		}
	}
	s := openerOf(t, spec.Momentum)(`"width": %d, "height": %[1]d, "cellSize": %g`, cells, size)
	simtest.Write(t, s, "terrain", func(i, j int) float64 { return deepest * (squared(i, j) - 1) })
	simtest.Write(t, s, "depth", depthAt(0))
	seconds := 2.5 * 2 * math.Pi / turning
	runExactly(t, s, seconds)
	depth := simtest.Read(t, s, "depth")
	simtest.AtMost(t, "error after two and a half periods", relativeError(depth, depthAt(seconds)), 0.04)
	simtest.Plot(t, "terrain-thacker", "Thacker's bowl after two and a half periods", "distance from the centre (m)", "depth (m)",
		profile("Eddy", depth, cells/2, 5, fromCentre, depthAt(seconds))...)
}

func TestValidateBump(t *testing.T) {
	cells := simtest.Size(125, 250)
	size := 25 / float64(cells)
	bed := func(i, _ int) float64 { return max(0, 0.2-0.05*math.Pow((float64(i)+0.5)*size-10, 2)) }
	s := openerOf(t, spec.Momentum)(`"width": %d, "height": 8, "cellSize": %g, "params": {"dt": 0.25},
		"edges": {"left": {"type": "inflow", "discharge": 0.18}, "right": {"type": "level", "level": 0.33}}`, cells, size)
	simtest.Write(t, s, "terrain", bed)
	simtest.Write(t, s, "depth", func(i, j int) float64 { return 0.33 - bed(i, j) })
	simtest.RunTo(s, 150)

	depth, jump, steepest := simtest.Read(t, s, "depth"), 0.0, 0.0
	surface, ground := simtest.Series{Name: "surface"}, simtest.Series{Name: "bed"}
	for i := 1; i < cells; i++ {
		if rise := depth.At(i, 0) - depth.At(i-1, 0); rise > steepest {
			jump, steepest = float64(i)*size, rise
		}
		surface.Add((float64(i)+0.5)*size, bed(i, 0)+depth.At(i, 0))
		ground.Add((float64(i)+0.5)*size, bed(i, 0))
	}
	simtest.AtMost(t, "cells from the jump to its place", math.Abs(jump-11.67)/size, 2)
	simtest.Near(t, "depth upstream", depth.At(0, 0), 0.4137, simtest.Size(0.025, 0.0125))
	exact := simtest.Series{Name: "exact level upstream, and place of the jump", X: []float64{2, 5, 11.67},
		Y: []float64{0.4137, 0.4137, 0.23}, Dots: true}
	simtest.Plot(t, "terrain-bump", "A jump behind a bump", "x (m)", "height (m)", surface, ground, exact)
}

func TestValidateManning(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		const slope, roughness, discharge = 0.004, 0.03, 0.5
		s := open(`"width": 60, "height": 8, "cellSize": 2, "params": {"dt": 1, "roughness": %g},
			"edges": {"left": {"type": "inflow", "discharge": %g}, "right": {"type": "open"}}`, roughness, discharge)
		shift := map[bool]float64{true: 0.5}[s.Config().Lattice == spec.Hex]
		simtest.Write(t, s, "terrain", func(i, j int) float64 { return -slope * 2 * (float64(i) + shift*float64(j&1)) })
		simtest.RunTo(s, 900)
		depth, normal := simtest.Read(t, s, "depth"), math.Pow(discharge*roughness/math.Sqrt(slope), 0.6)
		// Between ragged walls, hexagons lose a slanting row of pipes.
		simtest.Near(t, "depth halfway", depth.At(30, 4), normal, 0.005+shift/20)
		simtest.Near(t, "depth at the outlet", depth.At(59, 4), normal, 0.005+shift/20)
		checkBudget(t, s, 0)
	})
}
