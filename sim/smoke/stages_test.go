package smoke_test

import (
	"bytes"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// pushed is a 4 × 4 box with 1 m/s on the face between cells (1, 1) and (2, 1). Its step is too short to carry anything.
func pushed(t *testing.T, params string) *sim.Simulation {
	s := simtest.Open(t, `{"model": "smoke", "width": 4, "height": 4, "cellSize": 1,
		"params": {"dt": 1e-6, "tolerance": 1e-6, %s}}`, params)
	simtest.Write(t, s, "u", func(i, j int) float64 { return truth(i == 2 && j == 1) })
	return s
}

// Gauss–Seidel gives each cell's net outflow back in equal parts by its open faces: first the red cells, then the black.
func TestEachIterationShowsTheNumbersGotByHand(t *testing.T) {
	s := pushed(t, `"solver": "sor", "overRelaxation": 1`)
	var u, v [5][5]float64
	u[2][1] = 1
	for ran := s.Stage(); ran.Name != "smoke"; ran = s.Stage() {
		for k := 0; k < 32 && ran.Name == "pressure"; k++ {
			if i, j := k%4, k/4%4; (i+j)%2 == k/16 {
				left, right, top, bottom := truth(i > 0), truth(i < 3), truth(j > 0), truth(j < 3)
				part := (u[i+1][j] - u[i][j] + v[i][j+1] - v[i][j]) / (left + right + top + bottom)
				u[i][j], u[i+1][j], v[i][j], v[i][j+1] = u[i][j]+left*part, u[i+1][j]-right*part, v[i][j]+top*part, v[i][j+1]-bottom*part
			}
		}
		for k := range 16 {
			i, j := k%4, k/4
			gotU, gotV := simtest.Read(t, s, "u").At(i, j), simtest.Read(t, s, "v").At(i, j)
			if math.Hypot(gotU-u[i][j], gotV-v[i][j]) > 1e-5 {
				t.Fatalf("after %+v, cell (%d, %d) has %g and %g, not %g and %g", ran, i, j, gotU, gotV, u[i][j], v[i][j])
			}
		}
	}
}

// What stays on the face is 1 less the resistance between its cells in a 4 × 4 net of 1 Ω, which is 61/112.
func TestEverySolverProjectsFourByFourAlike(t *testing.T) {
	for _, solver := range []string{"multigrid", "cg", "sor"} {
		s := pushed(t, `"iterations": 500, "solver": "`+solver+`"`)
		s.Step(1)
		simtest.Near(t, solver+" leaves", simtest.Read(t, s, "u").At(2, 1), 1-61.0/112, 1e-4)
	}
}

func TestLookingAtPotentialFlowChangesNothing(t *testing.T) {
	run := func(look bool) []byte {
		s := ideal(t, 40, `{"shape": "box", "x": 20, "y": 20, "size": [12, 0.5]}`)
		for k, flow := range []string{"potential", "potential", "viscous", "potential"} {
			simtest.Must(t, s.MoveBody(0, spec.Move{Angle: new(0.1 * float64(k))}))
			if look {
				s.Bodies()
			}
			simtest.Set(t, s, "flow", flow)
			s.Step(1)
		}
		return s.Save()
	}
	if !bytes.Equal(run(true), run(false)) {
		t.Error("the states differ")
	}
}

func TestAnOngoingPushDoesNotDependOnTheStep(t *testing.T) {
	for _, where := range []string{`"x": 24, "y": 24, "vx": 0.3`, `"path": [[22, 24], [25, 24]]`} {
		speed := func(dt float64) float64 {
			s := simtest.Open(t, `{"model": "smoke", "width": 48, "height": 48, "cellSize": 1, "params": {"dt": %g},
				"actions": [{"tool": "push", "radius": 9, "until": 2, %s}]}`, dt, where)
			simtest.RunTo(s, 2)
			return motion(t, s)
		}
		fine := speed(0.005)
		for _, dt := range []float64{1.0 / 60, 0.1, 0.5} {
			simtest.Near(t, "motion", speed(dt), fine, 0.03)
		}
	}
}
