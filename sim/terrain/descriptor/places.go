package descriptor

import (
	"eddy/sim/dem/layout"
	"eddy/sim/spec"
)

// layAsset lays the ground of a scene that shows a real place.
func layAsset(c *spec.Config) error {
	if c.Asset == "" || c.Ground.Type != "flat" {
		return nil
	}
	return layout.LayAsset(c, spec.Assets[c.Asset])
}

// The ground of these scenes lies in grounds/, which tools/terrain/grounds.js writes.
var realScenes = []spec.Config{
	{
		Scene: "yosemite", Model: spec.Terrain, Width: 354, Height: 201, CellSize: 49.8, Tool: "raise", Warmup: 30,
		Asset:   "yosemite.bin",
		Caption: "A storm floods Yosemite Valley. Raise a dam across it, and watch the lake climb. Ground: USGS.",
		Sliders: []spec.SceneSlider{
			{Label: "Rain", Unit: "mm/h", Path: "params.rain", Max: 1500, Factor: 3.6e6},
		},
		Place:  &spec.Place{Left: -119.67125, Bottom: 37.694861, Width: 0.2, Height: 0.09, CRS: "EPSG:4269"},
		Tilted: &spec.Camera{Yaw: 0.3, Pitch: 0.68, Zoom: 1.05, Exaggeration: 1.3},
		Params: spec.Params{Dt: 3.5, G: 9.81, Rain: 1.6e-4, Terrain: spec.TerrainParams{Roughness: 0.06}},
		Edges:  spec.Edges{open, open, open, open},
		// The Merced River and Tenaya Creek start full.
		Actions: []spec.Action{
			{Tool: "water", Radius: 130, Amount: new(4.0), Path: course(
				17410, 5550, 16710, 5400, 15660, 6150, 14720, 6150, 14370, 5750, 12920, 6100, 12430, 6600, 10330, 6700,
				9840, 6400, 9980, 5500, 8890, 4560, 8340, 5050, 7150, 4460, 5450, 5700, 5050, 6500, 2860, 6850, 20, 7600)},
			{Tool: "water", Radius: 110, Amount: new(4.0), Path: course(
				14820, 920, 13920, 1920, 12620, 2810, 11430, 3110, 10630, 4360, 9790, 4810, 8990, 4660)},
		},
	},
	{
		Scene: "st-helens", Model: spec.Terrain, Width: 303, Height: 236, CellSize: 10, Palette: "lava", Tool: "raise",
		Warmup:  40,
		Asset:   "st-helens.bin",
		Caption: "Lava pours from the dome of Mount St Helens. Raise a wall, and turn the flow. Ground: USGS.",
		Sliders: []spec.SceneSlider{
			{Label: "Main vent", Unit: "m³/s", Path: "actions.2.amount", Max: 4000, Factor: brushArea * 45 * 45},
			{Label: "Viscosity", Unit: "m²/s", Path: "params.viscosity", Min: 0.1, Max: 200, Log: true},
		},
		Place:  &spec.Place{Left: 561195, Bottom: 5115355, Width: 3030, Height: 2360, CRS: "EPSG:26910"},
		Tilted: &spec.Camera{Yaw: 3, Pitch: 0.62, Zoom: 1.1},
		Params: spec.Params{Dt: 0.65, G: 9.81, Viscosity: 8, Dissipation: 0.0008, Terrain: spec.TerrainParams{Roughness: 0.06}},
		Edges:  spec.Edges{open, open, open, open},
		// The moat round the dome starts full, and two vents swell and ebb out of step.
		Actions: []spec.Action{
			{Tool: "water", X: 1470, Y: 1260, Radius: 220, Amount: new(7.0)},
			{Tool: "water", Radius: 60, Amount: new(5.0), Path: course(
				1200, 500, 1080, 1000, 1130, 1350, 1280, 1480, 1480, 1510, 1690, 1420, 1770, 1250, 1790, 900, 1700, 500)},
			{Tool: "spring", X: 1520, Y: 1290, Radius: 45, Amount: new(0.3)},
			{Tool: "water", X: 1520, Y: 1290, Radius: 45, Amount: new(0.25), Period: 900, Until: spec.Forever},
			{Tool: "spring", X: 1330, Y: 1230, Radius: 45, Amount: new(0.25)},
			{Tool: "water", X: 1330, Y: 1230, Radius: 45, Amount: new(-0.22), Period: 1300, Until: spec.Forever},
			{Tool: "spring", X: 1460, Y: 1100, Radius: 35, Amount: new(0.15)},
		},
	},
}
