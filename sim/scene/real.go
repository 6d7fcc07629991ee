package scene

import "eddy/sim/spec"

var openSides = spec.Edges{{{Type: "open"}}, {{Type: "open"}}, {{Type: "open"}}, {{Type: "open"}}}

// The ground of these scenes lies in sim/dem/grounds, which tools/terrain/grounds.js writes.
var realScenes = []spec.Config{
	{
		Scene: "yosemite", Model: spec.Terrain, Width: 354, Height: 201, CellSize: 49.8,
		Place:   &spec.Place{Left: -119.67125, Bottom: 37.694861, Width: 0.2, Height: 0.09},
		Caption: "A storm over Yosemite Valley. Raise a dam under El Capitan and bring back its lake. Ground: USGS.",
		Params:  spec.Params{Dt: 4, G: 9.81, Rain: 2.5e-4, Terrain: spec.TerrainParams{Roughness: 0.05}},
		Edges:   openSides, Tool: "raise", Warmup: 60,
	},
	{
		Scene: "st-helens", Model: spec.Terrain, Width: 303, Height: 236, CellSize: 10,
		Place:   &spec.Place{Left: 561195, Bottom: 5115355, Width: 3030, Height: 2360},
		Caption: "Rain in the crater of Mount St Helens. Wall off the breach to the north and fill a lake. Ground: USGS.",
		Params:  spec.Params{Dt: 1.3, G: 9.81, Rain: 3e-4, Terrain: spec.TerrainParams{Roughness: 0.05}},
		Edges:   openSides, Tool: "raise", Warmup: 60,
	},
}
