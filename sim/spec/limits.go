package spec

// Version is the format of scene documents and saved states that this release writes.
const Version = 1

// Limits on what a scene may hold. Input past one of them is refused before anything is built.
const (
	// MinSide is the least width and height, in cells.
	MinSide = 4
	// MaxSide is the greatest.
	MaxSide = 1 << 19
	// MaxCells bounds width · height · detail².
	MaxCells = 1 << 22
	// MaxDetail bounds the dye cells per velocity cell along an axis.
	MaxDetail = 8
	// MaxBodies bounds the bodies in a scene.
	MaxBodies = 64
	// MaxActions bounds the actions in a scene, springs included.
	MaxActions = 2000
	// MaxPoints bounds the points of a path or of a discharge over time.
	MaxPoints = 2000
	// MaxCorners bounds the points of a polygon.
	MaxCorners = 256
	// MaxPathText bounds a body's SVG path data, in bytes, and MaxPathCorners its pieces, of which a curve has two.
	MaxPathText, MaxPathCorners = 32_000, 1024
	// MaxEdgeParts bounds the parts of one side.
	MaxEdgeParts = 64
	// MaxGauges bounds the gauges in a scene.
	MaxGauges = 16
	// MaxLabels bounds the labels in a scene.
	MaxLabels = 64
	// MaxSliders bounds a scene's own sliders.
	MaxSliders = 16
	// MaxText bounds a caption or label, in bytes of UTF-8.
	MaxText = 2000
	// MaxNesting bounds how deep lists and objects lie in one another.
	MaxNesting = 8
	// MaxValues bounds the values in a document. A field's array counts as one.
	MaxValues = 100_000
	// MaxBrushCells bounds the cells that all of a scene's actions cover together.
	MaxBrushCells = 1 << 25
	// MaxPixels bounds a picture.
	MaxPixels = 1 << 24
	// MaxPictureSide bounds a picture's width and height, in pixels.
	MaxPictureSide = 8192
)

// Bounds are the values that a number may take.
type Bounds struct {
	Least, Most float64
	Whole       bool
}

// Holds reports whether x is within the bounds. NaN never is.
func (b Bounds) Holds(x float64) bool {
	return x >= b.Least && x <= b.Most && (!b.Whole || x == float64(int64(x)))
}

// String says what the bounds accept, for an error.
func (b Bounds) String() string {
	if b.Whole {
		return "a whole number from " + Number(b.Least) + " to " + Number(b.Most)
	}
	return "a number from " + Number(b.Least) + " to " + Number(b.Most)
}

// These are far wider than any use, yet keep products of a few such numbers inside float32.
var (
	AnyPlace     = Bounds{Least: -1e9, Most: 1e9}
	AnyLength    = Bounds{Least: 1e-9, Most: 1e9}
	AnyAmount    = Bounds{Least: -1e6, Most: 1e6}
	AnyTime      = Bounds{Most: 1e12}
	AnyPeriod    = Bounds{Least: 1e-6, Most: 1e12}
	AnyDensity   = Bounds{Least: 1e-3, Most: 1e6}
	ZeroOrMore   = Bounds{Most: 1e6}
	MoreThanZero = Bounds{Least: 1e-6, Most: 1e6}
	Share        = Bounds{Most: 1}
)

// MaxSubsteps returns how many parts one step may split into, when each costs about cost cell
// updates of the pipes. Past it, a step covers less time, so that no input can freeze a page.
func MaxSubsteps(cost int) int {
	const budget = 1 << 24
	return min(max(budget/cost, 2), 2000)
}
