package sim

import (
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// Point is a place in the domain and a height, in metres.
type Point struct{ X, Y, Z float64 }

// Hit is what a pixel shows.
type Hit struct {
	// Point is on the surface.
	Point
	// Body is the index of the body that the pixel shows, or -1, and OnBody is the point of it.
	Body   int
	OnBody Point
}

// lastScene returns the scene of the last picture, or before the first, of the one that the look would give.
func (s *Simulation) lastScene() *paint.Scene {
	if s.scene.Scale == 0 {
		s.Repaint()
	}
	return &s.scene
}

// surveyedScene is lastScene with the surface's heights, which a flat picture did not need.
func (s *Simulation) surveyedScene() *paint.Scene {
	scene := s.lastScene()
	if tilter, ok := s.painter.(paint.Tilter); ok && scene.Depths == nil {
		tilter.Survey(scene, scene.Exaggeration)
	}
	return scene
}

// Project returns the place of a point in the last picture, in pixels from its top left corner.
// Seen is false if the surface hides the point.
func (s *Simulation) Project(p Point) (x, y float64, seen bool) {
	return s.lastScene().Locate(p.X, p.Y, p.Z)
}

// OnSurface returns the point of the surface, as the last picture has it, over a place in the domain.
// The surface is the land or the water on it. In a model that has no heights, it is at 0.
func (s *Simulation) OnSurface(x, y float64) Point {
	return Point{x, y, s.surveyedScene().Height(x, y)}
}

// Pick returns what the last picture shows at a place in pixels, and false if that is neither the surface nor a body.
func (s *Simulation) Pick(x, y float64) (Hit, bool) {
	scene, hit := s.surveyedScene(), Hit{Body: -1}
	if !finite(x + y) {
		return hit, false
	}
	var found bool
	hit.X, hit.Y, hit.Z, found = scene.Pick(x, y)
	if picker, ok := s.painter.(paint.BodyPicker); ok && scene.SinPitch > 0 {
		hit.Body, hit.OnBody.X, hit.OnBody.Y, hit.OnBody.Z = picker.PickBody(scene, x, y)
	}
	if s.inSection() && found {
		// The picture's rows are levels.
		_, level, _ := scene.Project(hit.X, hit.Y, 0)
		_, above, _ := scene.Project(hit.X, hit.Y, 1)
		hit.OnBody = Point{hit.X, hit.Y, (level - y) / (level - above)}
		hit.Body = s.section.BodyAt(hit.OnBody.X, hit.OnBody.Y, hit.OnBody.Z)
	}
	if hit.Body >= 0 && !found {
		hit.Point, found = s.OnSurface(hit.OnBody.X, hit.OnBody.Y), true
	}
	return hit, found
}

// PickLevel returns the point at height z that the last picture has at a place in pixels, in the domain or not,
// and false if that is beyond the horizon. A drag that keeps one z does not slide as the surface moves.
func (s *Simulation) PickLevel(x, y, z float64) (Point, bool) {
	across, down, found := s.lastScene().PickLevel(x, y, z)
	return Point{across, down, z}, found && finite(across+down)
}

// mostSurfaceSide bounds the samples along a side of [Simulation.EncodeProjection]'s surface.
const mostSurfaceSide = 400

// EncodeProjection returns as plain values all that another thread needs to project and pick in the last picture.
func (s *Simulation) EncodeProjection() map[string]any {
	scene, matrix := s.lastScene(), []any{}
	for _, row := range scene.Matrix() {
		matrix = append(matrix, row[0], row[1], row[2], row[3])
	}
	encoded := spec.Object("matrix", matrix, "width", float64(scene.Flat.W), "height", float64(scene.Flat.H),
		"extent", []any{scene.Flat.Width, scene.Flat.Height}, "centre", []any{scene.X, scene.Y}, "surface", nil)
	if scene.CosPitch > 0 {
		data, w, h := s.surveyedScene().Heights(mostSurfaceSide)
		encoded["surface"] = spec.Object("data", data, "width", float64(w), "height", float64(h))
	}
	return encoded
}
