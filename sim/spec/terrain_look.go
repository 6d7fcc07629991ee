package spec

// The ways to show the terrain model.
var (
	terrainViews    = []Choice{{"natural", "Natural", "Land and water as the eye sees them."}}
	terrainPalettes = []Choice{{"water", "Water", "Clear water over green land."}}
	terrainOverlays = []Choice{arrowsOverlay, streaksOverlay, tracersOverlay}
)
