package sim

import (
	"slices"

	"eddy/sim/paint/diagram"
	"eddy/sim/spec"
)

// facesPerField is more than any field has. A face's number is its field's place in the model's table times this, plus its index.
const facesPerField = 2 * spec.MaxCells

// FaceAt returns the face whose arrow the overlay "faces" last drew near a point in metres, or -1.
func (s *Simulation) FaceAt(x, y float64) int {
	if !finite(x+y) || s.inSection() {
		return -1
	}
	face, found := s.diagram.FaceAt(x, y)
	if !found {
		return -1
	}
	return facesPerField*slices.Index(s.config.FieldNames(), face.Field) + face.Index
}

// PullFace writes the velocity or flow on a face, so that the tip of its arrow comes as near to a point as it can.
func (s *Simulation) PullFace(face int, x, y float64) error {
	unknown, fields := spec.Expected("face", "a number that faceAt gave", float64(face)), s.config.Fields()
	which, index := face/facesPerField, face%facesPerField
	if face < 0 || which >= len(fields) || s.config.NormalOf(&fields[which]) == (spec.Point{}) {
		return unknown
	}
	name := fields[which].Name
	if f := s.model.Field(name); index >= f.W*f.H {
		return unknown
	}
	if !finite(x + y) {
		return spec.Expected("x and y", "numbers", x+y)
	}
	s.finishStep()
	values := s.model.Field(name).Dense(nil)
	values[index] = s.diagram.Pulled(diagram.Face{Field: name, Index: index}, x, y)
	return s.Write(name, values)
}
