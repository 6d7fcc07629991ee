package model

// Particles is a model whose fluid is carried by particles, of which it holds only so many.
type Particles interface {
	// Refill replaces the particles by some at rest that hold about this mass, laid by the field of this name.
	// It reports false, and does nothing, for a field that does not say where they are.
	Refill(name string, values []float32, mass float64) bool
	// Particles returns a copy of their places, in metres.
	Particles() (x, y []float32)
	// Refuses says why a stroke of a tool, with that amount, has no room. It returns nil if it has.
	Refuses(tool string, amount float64) error
}
