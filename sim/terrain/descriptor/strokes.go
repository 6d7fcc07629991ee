package descriptor

import (
	"math"

	"eddy/sim/spec"
)

// The terrain scenes start with their rivers already running. These make the strokes that pour them.
// A course is x and y of each point in turn, in metres, and follows one seed's ground.

// brushArea times the square of a radius is the area under a brush, weighted as its amount is.
const brushArea = math.Pi / 3

func course(places ...float64) []spec.Point {
	points := make([]spec.Point, len(places)/2)
	for i := range points {
		points[i] = spec.Point{X: places[2*i], Y: places[2*i+1]}
	}
	return points
}

// brooks pours a line of water along each course, and puts a spring of the given rate at its head.
func brooks(radius, depth, rate float64, courses ...[]spec.Point) (actions []spec.Action) {
	for _, path := range courses {
		actions = append(actions, spec.Action{Tool: "water", Path: path, Radius: radius, Amount: &depth})
		actions = append(actions, spec.Action{Tool: "spring", X: path[0].X, Y: path[0].Y, Radius: 1.6 * radius, Amount: &rate})
	}
	return actions
}

// running pours water that moves along a course, piece by piece.
func running(radius, depth, speed float64, path []spec.Point) (actions []spec.Action) {
	for i := range path[1:] {
		from, to := &path[i], &path[i+1]
		perLength := speed / math.Hypot(to.X-from.X, to.Y-from.Y)
		actions = append(actions, spec.Action{
			Tool: "water", X: from.X, Y: from.Y, To: to, Radius: radius, Amount: &depth,
			VX: perLength * (to.X - from.X), VY: perLength * (to.Y - from.Y),
		})
	}
	return actions
}

// river fills a bed with running water, whose surface starts at a level and falls by a slope toward +x.
func river(radius, speed, level, slope float64, path []spec.Point) []spec.Action {
	actions := running(radius, 10, speed, path)
	for i := range actions {
		actions[i].Level = new(level - slope*actions[i].To.X)
	}
	return actions
}

// tongue is a flow of lava, which widens and slows toward its end.
func tongue(path []spec.Point) []spec.Action {
	actions := running(21, 2.2, 6, path)
	for i := range actions {
		a, share := &actions[i], float64(i+1)/float64(len(actions))
		spread := 1 + 2.4*share*share*share*share
		a.Radius, a.VX, a.VY = a.Radius*spread, a.VX/(spread*spread), a.VY/(spread*spread)
	}
	return actions
}

// swell starts a wave from top to bottom, which runs toward +x at a speed, or toward −x if that is negative.
func swell(x, height, length, speed float64) []spec.Action {
	return []spec.Action{{Tool: "water", X: x, To: &spec.Point{X: x, Y: 2000}, Radius: length / 2, Amount: &height, VX: speed}}
}

var open = []spec.Edge{{Type: "open"}}
