package smoke_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/cmplx"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// ideal is a square tunnel of potential flow, in cells of 1 m, with a wind of 1 m/s.
func ideal(t *testing.T, side int, bodies string, args ...any) *sim.Simulation {
	return simtest.Open(t, `{"model": "smoke", "width": %d, "height": %[1]d, "cellSize": 1, "params": {"flow": "potential"},
		"edges": {%s}, "bodies": [%s]}`, side, wind(1), fmt.Sprintf(bodies, args...))
}

func TestValidatePotentialFlowRoundACylinder(t *testing.T) {
	const radius, x, y = 12, 100.3, 100.1
	s := ideal(t, 200, `{"shape": "round", "x": %g, "y": %g, "size": %d}`, x, y, 2*radius)
	for _, r := range []float64{radius + 0.25, radius + 1, radius + 2, 2 * radius} {
		worst := 0.0
		for angle := 0.0; angle < 2*math.Pi; angle += 0.07 {
			z := cmplx.Rect(r, angle)
			exact := cmplx.Abs(1 - radius*radius/(z*z))
			worst = max(worst, math.Abs(probe(t, s, x+real(z), y+imag(z), "speed")-exact)/2)
		}
		simtest.AtMost(t, fmt.Sprint("worst error, over the top speed, ", r-radius, " cells out"), worst, 0.04)
	}
	simtest.AtMost(t, "drag coefficient", math.Abs(s.Bodies()[0].Force.X)/radius, 0.03)

	// Kutta and Joukowski: the lift is the wind times the circulation, 2π·radius²·spin.
	simtest.Must(t, s.Change(spec.Object("bodies.0.spin", 0.05)))
	s.Step(1)
	simtest.Near(t, "Magnus lift", -s.Bodies()[0].Force.Y, 2*math.Pi*radius*radius*0.05, 0.06)
}

// joukowski is a wing of a given chord, and its exact lift at an angle in a wind of 1 m/s.
func joukowski(chord, thickness, camber float64) (points string, lift func(angle float64) float64) {
	centre := complex(-thickness, camber)
	radius, start := cmplx.Polar(1 - centre)
	scale := chord / (2 + (1 + 2*thickness) + 1/(1+2*thickness))
	var corners [][2]float64
	for k := range 120 {
		z := centre + cmplx.Rect(radius, start+float64(k)*math.Pi/60)
		corners = append(corners, [2]float64{scale * real(z+1/z), -scale * imag(z+1/z)})
	}
	text, _ := json.Marshal(corners)
	return string(text), func(angle float64) float64 { return 4 * math.Pi * radius * scale * math.Sin(angle-start) }
}

func TestValidateJoukowskiLift(t *testing.T) {
	side := simtest.Size(240, 480)
	for _, form := range simtest.Size([][2]float64{{0.1, 0.06}}, [][2]float64{{0.1, 0}, {0.05, 0.03}, {0.16, 0.12}, {0.1, 0.06}}) {
		points, exact := joukowski(60, form[0], form[1])
		s := ideal(t, side, `{"shape": "polygon", "x": %d.3, "y": %[1]d.4, "points": %s}`, side/2, points)
		lift, theory := simtest.Series{Name: "Eddy", Dots: true}, simtest.Series{Name: "exact"}
		worst, roughest := 0.0, 0.0
		for degrees := range simtest.Size(5, 13) {
			angle := float64(degrees) * math.Pi / 180
			simtest.Must(t, s.Change(spec.Object("bodies.0.angle", angle)))
			s.Step(1)
			lift.Add(float64(degrees), -s.Bodies()[0].Force.Y/30)
			theory.Add(float64(degrees), exact(angle)/30)
			if theory.Y[degrees] > 0.3 {
				worst = max(worst, math.Abs(lift.Y[degrees]/theory.Y[degrees]-1))
			}
			if degrees > 0 {
				roughest = max(roughest, math.Abs((lift.Y[degrees]-lift.Y[degrees-1])/(theory.Y[degrees]-theory.Y[degrees-1])-1))
			}
		}
		simtest.AtMost(t, fmt.Sprint("worst error of the lift at a thickness and camber of ", form), worst, 0.1)
		simtest.AtMost(t, "worst error of one degree's gain", roughest, 0.3)
		simtest.Plot(t, "joukowski", "Joukowski wing in potential flow", "angle (°)", "lift coefficient", lift, theory)
	}
}

func TestOnlyASharpTrailingEdgeGivesLift(t *testing.T) {
	lift := func(bodies string) float64 { return -ideal(t, 140, "%s", bodies).Bodies()[0].Force.Y }
	const plate = `{"shape": "box", "x": 60, "y": 70, "size": [30, 0.1], "angle": 0.1}`
	alone := lift(plate)
	simtest.Near(t, "a plate's lift", alone, math.Pi*30*math.Sin(0.1), 0.25)
	simtest.Near(t, "its share in a biplane", lift(plate+`,
		{"shape": "box", "x": 60, "y": 85, "size": [30, 0.1], "angle": 0.1}`)/alone, 0.75, 0.2)
	simtest.AtMost(t, "a thick box's", math.Abs(lift(`{"shape": "box", "x": 70, "y": 70, "size": [30, 12],
		"angle": 0.1}`))/alone, 0.05)
	const arrow = `{"shape": "polygon", "x": 70, "y": 70, "points": [[-15, 0], [15, -9], [5, 0], [15, 9]]}`
	simtest.AtMost(t, "an even arrow's", math.Abs(lift(arrow))/alone, 0.05)
}
