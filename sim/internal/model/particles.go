package model

// Particles is a model whose fluid is carried by particles, of which it holds only so many.
type Particles interface {
	// Particles returns a copy of their places, in metres.
	Particles() (x, y []float32)
	// Refuses says why a stroke of a tool, with that amount, has no room. It returns nil if it has.
	Refuses(tool string, amount float64) error
}
