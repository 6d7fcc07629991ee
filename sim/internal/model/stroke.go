package model

import "eddy/sim/internal/grid"

// Stroke is an action as a model receives it: one straight piece, with every default filled in.
type Stroke struct {
	Tool string
	// Brush is in metres; Brush.In gives it in cells.
	Brush grid.Brush
	// Amount is what to add now. It may be negative.
	Amount float64
	// Seconds is the time over which an ongoing action adds Amount, and 0 for a single one.
	Seconds float64
	// Period is that of the sine that Amount already follows, or 0.
	Period float64
	VX, VY float64
	// Color is sRGB from 0 to 1. Colored is false if the action gave none.
	Color   [3]float32
	Colored bool
	// Level is where raising and digging stop. Leveled is false if the action gave none.
	Level   float64
	Leveled bool
}
