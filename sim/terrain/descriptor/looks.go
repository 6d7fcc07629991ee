package descriptor

import "eddy/sim/spec"

// The ways to show the terrain model.
var (
	views = []spec.Choice{
		{Name: "natural", Label: "Natural", Help: "Land and water as the eye sees them."},
		{Name: "depth", Label: "Depth", Help: "How deep the water is."},
		{Name: "speed", Label: "Speed", Help: "How fast the water runs."},
		{Name: "maxDepth", Label: "Flood map", Help: "The greatest depth so far."},
		{Name: "surface", Label: "Surface", Help: "How far the surface is above or below its level at the start."},
		spec.SectionView,
	}
	palettes = []spec.Choice{
		{Name: "water", Label: "Water", Help: "Clear water over green land."},
		{Name: "desert", Label: "Desert", Help: "Green water over sand and red rock."},
		{Name: "lava", Label: "Lava", Help: "Lava over basalt: it glows where it runs, and crusts where it stalls."},
	}
	overlays = []spec.Choice{
		spec.ArrowsOverlay, spec.StreaksOverlay, spec.TracersOverlay,
		{Name: "contours", Label: "Contours", Help: "Lines of equal height of the ground."},
	}
)
