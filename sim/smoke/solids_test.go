package smoke_test

import (
	"bytes"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// leftOver is the root mean square net outflow of the cells that no solid touches, in m/s.
func leftOver(t *testing.T, s *sim.Simulation) float64 {
	u, v, solid := simtest.Read(t, s, "u"), simtest.Read(t, s, "v"), simtest.Read(t, s, "solid")
	sum, cells := 0.0, 0.0
	for k, touched := range solid.Data {
		if i, j := k%solid.Width, k/solid.Width; touched == 0 {
			sum, cells = sum+math.Pow(u.At(i+1, j)-u.At(i, j)+v.At(i, j+1)-v.At(i, j), 2), cells+1
		}
	}
	return math.Sqrt(sum / cells)
}

func tunnel(t *testing.T, params string) *sim.Simulation {
	rows := simtest.Size(41, 200)
	return simtest.Open(t, `{"model": "smoke", "width": %d, "height": %d, "cellSize": %g, "params": {%s},
		"edges": {"left": {"type": "inflow", "speed": 2}, "right": {"type": "open"}},
		"bodies": [{"shape": "round", "x": 0.4, "y": 0.5, "size": 0.3}]}`,
		rows*178/100, rows, 1/float64(rows), params)
}

// The textbook tunnel, with 40 over-relaxed sweeps, leaves 0.0035 of its wind at 356 × 200.
func TestValidateDivergenceFollowsTheTolerance(t *testing.T) {
	for params, most := range map[string]float64{``: 0.0035, `"tolerance": 2e-4`: 0.00035, `"tolerance": 1e-5`: 0.00002} {
		s, worst := tunnel(t, params), 0.0
		for range simtest.Size(20, 200) {
			s.Step(1)
			worst = max(worst, leftOver(t, s)/2)
		}
		simtest.AtMost(t, "divergence, as a share of the wind, with {"+params+"}", worst, most)
	}
}

func TestEachSolverConvergesOrIsCutShort(t *testing.T) {
	for _, solver := range []string{"multigrid", "cg", "sor"} {
		left := func(iterations string) float64 {
			s := tunnel(t, `"tolerance": 1e-5, "solver": "`+solver+`", "iterations": `+iterations)
			s.Step(3)
			// The report also counts the cut cells, which hold most of what one iteration leaves.
			simtest.Near(t, "measured against reported divergence", leftOver(t, s)/2/s.Stats().Divergence, 0.7, 0.7)
			return leftOver(t, s) / 2
		}
		converged := left("20000")
		simtest.AtMost(t, solver+" leaves", converged, 2e-5)
		simtest.AtMost(t, "against one iteration", converged/left("1"), 0.01)
	}
}

func TestDivergenceIsShownBeforeAndAfter(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 33, "height": 21, "cellSize": 0.1, "params": {"dt": 1e-5, "tolerance": 1e-5}}`)
	simtest.Apply(t, s, `{"tool": "push", "x": 1.5, "y": 1, "radius": 0.6, "vx": 1}`)
	pushed := probe(t, s, 1.15, 1.05, "divergence")
	s.Step(1)
	simtest.Near(t, "before", probe(t, s, 1.15, 1.05, "divergenceBefore"), pushed, 1e-3)
	simtest.AtMost(t, "after", math.Abs(probe(t, s, 1.15, 1.05, "divergence")), 1e-3*pushed)
}

func TestASealedInflowStallsAndStartsAgain(t *testing.T) {
	s := windy(t, 1, `"dt": 0.02`)
	simtest.Apply(t, s, `{"tool": "wall", "x": 1, "y": 0, "to": [1, 0.5], "radius": 0.03}`)
	s.Step(20)
	simtest.AtMost(t, "speed behind a closed door", s.Stats().MaxSpeed, 0.05)
	simtest.Apply(t, s, `{"tool": "erase", "x": 1, "y": 0, "to": [1, 0.5], "radius": 0.05}`)
	s.Step(5)
	simtest.Near(t, "speed once it is open", probe(t, s, 1.5, 0.25, "u"), 1, 0.02)
}

func TestWhatComesInByPartOfAnySideLeavesByAnother(t *testing.T) {
	names := []string{"left", "top", "right", "bottom"}
	for k, in := range names {
		s := simtest.Open(t, `{"model": "smoke", "width": 30, "height": 30, "cellSize": 0.1, "params": {"tolerance": 1e-5}, "edges":
			{%q: [{"type": "inflow", "speed": 2, "from": 1, "to": 2, "profile": "parabolic"}],
			%q: [{"type": "open", "from": 0.5, "to": 2.5}]}}`, in, names[(k+1)%4])
		s.Step(5)
		u, v := simtest.Read(t, s, "u"), simtest.Read(t, s, "v")
		var entering [4]float64
		for n := range 30 {
			for side, speed := range [...]float64{u.At(0, n), v.At(n, 0), -u.At(30, n), -v.At(n, 30)} {
				entering[side] += 0.1 * speed
			}
		}
		simtest.Near(t, "in by the "+in, entering[k], 2, 0.01)
		simtest.Near(t, "out by the next side", -entering[(k+1)%4], entering[k], 1e-3)
	}
}

func TestSolidMarksEachCellThatABodyTouches(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 40, "height": 20, "cellSize": 1,
		"bodies": [{"shape": "round", "x": 9.3, "y": 10.1, "size": 11},
		{"shape": "box", "x": 22, "y": 10, "size": [4, 6]},
		{"shape": "polygon", "x": 30, "y": 5, "points": [[0, 0], [6, 0], [6, 2], [2, 2], [2, 8], [0, 8]]}]}`)
	solid := simtest.Read(t, s, "solid")
	for k, got := range solid.Data {
		x, y := float64(k%40)+0.5, float64(k/40)+0.5
		round := math.Hypot(max(math.Abs(x-9.3)-0.5, 0), max(math.Abs(y-10.1)-0.5, 0)) < 5.5
		bracket := x > 30 && y > 5 && (x < 36 && y < 7 || x < 32 && y < 13)
		if want := truth(round || bracket || math.Abs(x-22) < 2 && math.Abs(y-10) < 3); float64(got) != want {
			t.Errorf("solid is %g at (%g, %g)", got, x, y)
		}
	}
	if got := [...]int{s.BodyAt(9, 9), s.BodyAt(22, 12), s.BodyAt(31, 11), s.BodyAt(35, 11)}; got != [...]int{0, 1, 2, -1} {
		t.Errorf("BodyAt gives %v", got)
	}
}

func TestADraggedBodyPushesFluidAndSmoke(t *testing.T) {
	for _, shape := range []string{
		`"round", "size": 0.2`, `"box", "size": [0.001, 0.25]`, `"polygon", "points": [[0.1, 0], [-0.1, 0.1], [-0.1, -0.1]]`,
	} {
		s := simtest.Open(t, `{"model": "smoke", "width": 60, "height": 40, "cellSize": 0.02, "detail": 2,
			"params": {"g": 0, "dt": 0.02},
			"bodies": [{"x": 0.2, "y": 0.4, "shape": %s}]}`, shape)
		simtest.Apply(t, s, `{"tool": "smoke", "x": 0.55, "y": 0.4, "radius": 0.2}`)
		start, force := s.Stats().Mass, 0.0
		for step := 1; step <= 25; step++ {
			simtest.Must(t, s.MoveBody(0, spec.Move{X: new(0.2 + 0.02*float64(step))}))
			s.Step(1)
			force += s.Bodies()[0].Force.X / 25
		}
		simtest.Near(t, "smoke kept", s.Stats().Mass, start, 0.01)
		simtest.Near(t, "speed of the body's own cells", probe(t, s, 0.69, 0.4, "u"), 1, 0.3)
		simtest.AtMost(t, "mean force", force, -0.02)
		simtest.AtMost(t, "divergence", leftOver(t, s), spec.DefaultTolerance)
	}
}

// A cylinder that starts to move has to move its own volume of fluid too.
func TestABodyHasAddedMass(t *testing.T) {
	s := simtest.Open(t, `{"model": "smoke", "width": 128, "height": 128, "params": {"dt": 0.01},
		"bodies": [{"shape": "round", "x": 0.64, "y": 0.64, "size": 0.2}]}`)
	simtest.Must(t, s.MoveBody(0, spec.Move{X: new(0.6401)}))
	s.Step(1)
	simtest.Near(t, "force at 1 m/s²", -s.Bodies()[0].Force.X, math.Pi*0.01, 0.2)
}

func TestATiltedPlateIsLifted(t *testing.T) {
	s := windy(t, 1, `"dt": 0.02`)
	simtest.Must(t, s.AddBody(spec.Body{Shape: "box", X: 0.6, Y: 0.25, Size: [3]float64{0.3, 0.01}, Angle: 0.3}))
	s.Step(40)
	if body := s.Bodies()[0]; body.Force.Y > -0.03 || body.Force.X <= 0 || body.Torque <= 0 {
		t.Errorf("a plate with its nose up has %+v", body)
	}
}

// A cell exactly on a body's outline must not change sides when a wall is drawn nearby.
func TestABodyFillsTheSameCellsWhateverIsRedrawn(t *testing.T) {
	for column := range 12 {
		s := simtest.Open(t, `{"model": "smoke", "width": 16, "height": 12,
			"edges": {"top": {"type": "inflow", "speed": 1}, "bottom": {"type": "open"}},
			"bodies": [{"shape": "round", "x": %v, "y": 0.0505, "size": 0.013125}]}`, 0.031+0.01*float64(column))
		simtest.Apply(t, s, `{"tool": "erase", "x": %v, "y": 0.05, "radius": 0.001}`, 0.0415+0.01*float64(column))
		twin, err := sim.Load(s.Save())
		simtest.Must(t, err)
		s.Step(1)
		twin.Step(1)
		if !bytes.Equal(twin.Save(), s.Save()) {
			t.Errorf("column %d: the restored state goes on differently", column)
		}
	}
}

func TestAChinkDoesNotTakeTheWholeWind(t *testing.T) {
	for gap, speed := range map[float64]float64{0.001: 0, 0.05: 10} {
		s := windy(t, 1, `"dt": 0.02`)
		simtest.Must(t, s.AddBody(spec.Body{Shape: "box", X: 1, Y: 0.5 + gap, Size: [3]float64{0.2, 1}}))
		s.Step(10)
		simtest.AtMost(t, "error of the speed in the gap", math.Abs(probe(t, s, 1, gap/2, "u")-speed), 0.5)
	}
}

// Release 0.1.0 kept no pressure in a cell whose centre was in a body.
func TestAStateOfWholeCellsKeepsItsForces(t *testing.T) {
	s := tunnel(t, `"viscosity": 0.002`)
	s.Step(30)
	tree, err := state.Unmarshal(s.Save())
	simtest.Must(t, err)
	entries := tree["state"].(map[string]any)["model"].(map[string]any)
	delete(entries, "cutCells")
	cells, impulse := simtest.Read(t, s, "pressure"), entries["impulse"].([]float32)
	for k := range impulse {
		x, y := float64(k%cells.Width)+0.5, float64(k/cells.Width)+0.5
		impulse[k] *= float32(truth(math.Hypot(x/float64(cells.Height)-0.4, y/float64(cells.Height)-0.5) > 0.15))
	}
	restored, err := sim.Load(state.Marshal(tree))
	simtest.Must(t, err)
	simtest.Near(t, "drag", restored.Bodies()[0].Force.X, s.Bodies()[0].Force.X, 0.1)
}

func TestFlowDoesNotReachThroughAThinPaintedWall(t *testing.T) {
	for _, radius := range []float64{0.75, 1, 1.3} {
		for _, lean := range []float64{3, 11, 25} {
			s := simtest.Open(t, `{"model": "smoke", "width": 56, "height": 28, "cellSize": 1, "params": {"dt": 1}, "actions": [
				{"tool": "wall", "x": %g, "y": -14, "to": [%g, 42], "radius": %g},
				{"tool": "push", "x": 12, "y": 18, "radius": 4, "vx": 2, "vy": -1, "until": "forever"}]}`, 28-lean, 28+lean, radius)
			s.Step(100)
			beyond := 0.0
			for y := 2.0; y < 27; y++ {
				beyond = max(beyond, probe(t, s, 31+lean*(y-14)/28, y, "speed"))
			}
			simtest.AtMost(t, "speed beyond the wall", beyond, 0.005)
		}
	}
}
