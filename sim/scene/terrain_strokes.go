package scene

import (
	"math"

	"eddy/sim/spec"
)

// The terrain scenes start with their rivers already running. These make the strokes that pour them.
// A course is x and y of each point in turn, in metres, and follows one seed's ground.

func course(places ...float64) []spec.Point {
	points := make([]spec.Point, len(places)/2)
	for i := range points {
		points[i] = spec.Point{X: places[2*i], Y: places[2*i+1]}
	}
	return points
}

// brooks pours a line of water along each course. A rate above 0 puts a spring at its head.
func brooks(radius, depth, rate float64, courses ...[]spec.Point) (actions []spec.Action) {
	for _, path := range courses {
		actions = append(actions, spec.Action{Tool: "water", Path: path, Radius: radius, Amount: &depth})
		if rate > 0 {
			actions = append(actions, spec.Action{Tool: "spring", X: path[0].X, Y: path[0].Y, Radius: 1.6 * radius, Amount: &rate})
		}
	}
	return actions
}

// river fills a bed with moving water, whose surface starts at a level and falls by a slope toward +x.
func river(radius, speed, level, slope float64, path []spec.Point) (actions []spec.Action) {
	for i := range path[1:] {
		from, to := &path[i], &path[i+1]
		pace := speed / math.Hypot(to.X-from.X, to.Y-from.Y)
		actions = append(actions, spec.Action{
			Tool: "water", X: from.X, Y: from.Y, To: to, Radius: radius, Amount: new(10.0),
			Level: new(level - slope*to.X), VX: pace * (to.X - from.X), VY: pace * (to.Y - from.Y),
		})
	}
	return actions
}

// swell starts waves of a height that run toward +x at a speed, or toward −x if that is negative.
// Each has a crest at one of the places.
func swell(height, length, speed, across float64, crests ...float64) (actions []spec.Action) {
	for _, x := range crests {
		actions = append(actions, spec.Action{
			Tool: "water", X: x, To: &spec.Point{X: x, Y: across}, Radius: length / 2, Amount: &height, VX: speed,
		})
	}
	return actions
}

var open = []spec.Edge{{Type: "open"}}
