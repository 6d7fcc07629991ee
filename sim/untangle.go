package sim

import (
	"math"
	"slices"

	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// origin says how a body came to its place in the set-up.
type origin struct {
	// scripted bodies were added by the scene's actions, and are no part of the set-up.
	scripted bool
	// placed bodies were added or moved by a call.
	placed bool
}

// untangledBodies returns the bodies of the set-up. A body starts where the scene or the user put it, however far it has
// drifted, unless another has been put in that place since: then both start where they now are.
func (s *Simulation) untangledBodies() []spec.Body {
	bodies := slices.Clone(s.config.Bodies)
	if !s.config.Kind().Floats {
		return bodies
	}
	var queue []int
	for i, from := range s.origins {
		if from.placed {
			queue = append(queue, i)
		}
	}
	updated := make([]bool, len(bodies))
	for ; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		for j := range bodies {
			if j == i || s.isScripted(j) || !mayOverlap(&bodies[i], &bodies[j]) {
				continue
			}
			for _, k := range [...]int{j, i} {
				if !updated[k] && !bodies[k].Fixed {
					updated[k], queue = true, append(queue, k)
					s.takePresentPose(&bodies[k], k)
				}
			}
		}
	}
	return bodies
}

func mayOverlap(a, b *spec.Body) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < a.Reach()+b.Reach() }

func (s *Simulation) takePresentPose(body *spec.Body, i int) {
	now := s.model.(model.Bodies).Body(i)
	if now.Centre.X == body.X && now.Centre.Y == body.Y {
		return
	}
	width, height := s.config.Extent()
	body.X, body.Y, body.Angle = min(max(now.Centre.X, 0), width), min(max(now.Centre.Y, 0), height), math.Mod(now.Angle, 2*math.Pi)
	if s.config.Kind().ThreeD {
		body.Z, body.Tilt = new(max(now.Centre.Z, 0)), &now.Tilt
	}
}
