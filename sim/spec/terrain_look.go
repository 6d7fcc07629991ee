package spec

// The ways to show the terrain model.
var (
	terrainViews = []Choice{
		{"natural", "Natural", "Land and water as the eye sees them."},
		{"depth", "Depth", "How deep the water is."},
		{"speed", "Speed", "How fast the water runs."},
		{"maxDepth", "Flood map", "The greatest depth so far."},
	}
	terrainPalettes = []Choice{
		{"water", "Water", "Clear water over green land."},
		{"desert", "Desert", "Green water over sand and red rock."},
		{"lava", "Lava", "Lava over basalt: it glows where it runs, and crusts where it stalls."},
	}
	terrainOverlays = []Choice{
		arrowsOverlay, streaksOverlay, tracersOverlay,
		{"contours", "Contours", "Lines of equal height of the ground."},
	}
)
