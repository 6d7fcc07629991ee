package tank

import "eddy/sim/spec"

// These choices bring back the textbook's methods, so that their faults can be shown.
const (
	PIC         = "pic"
	FLIP        = "flip"
	Uncorrected = "uncorrected"
)

// Transfer finds the parameter that says what a particle takes from the grid.
func Transfer(p *spec.Params) *string { return &p.Choices[0] }

// Volume finds the parameter that says whether crowded particles are spread.
func Volume(p *spec.Params) *string { return &p.Choices[1] }
