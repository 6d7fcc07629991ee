package spec

// TerrainParams are the parameters that terrain alone has.
type TerrainParams struct {
	// Flow is [Momentum] or [Pipes].
	Flow string
	// PipeDepth sets the speed of waves in the pipes, √(g·PipeDepth), in metres.
	PipeDepth float64
	// Roughness is Manning's n, in s/m^⅓.
	Roughness float64
	// Erosion is how readily the water moves the ground; 0 is off.
	Erosion float64
}

// Ground is generated terrain.
type Ground struct {
	// Type is one of [GroundTypes].
	Type string
	// Relief is the height from the lowest point to the highest, in metres.
	Relief float64
}

// GroundTypes lists the kinds of generated ground.
var GroundTypes = []string{"flat", "island", "valley", "mountains", "coast"}

// The schemes that move water over terrain.
const (
	Momentum = "momentum"
	Pipes    = "pipes"
)

// MaxHeight bounds the size of a height, depth or flow that is written, in metres or m²/s.
const MaxHeight = 1e12
