package descriptor

import (
	"slices"

	"eddy/sim/spec"
)

var deltaRiver = course(60, 248, 120, 222, 180, 212, 250, 222, 320, 215, 420, 228)

var roughnessSlider = spec.SceneSlider{
	Label: "Roughness", Unit: "s/m^⅓", Path: "params.roughness", Min: 0.01, Max: 0.15, Log: true,
}

var generatedScenes = []spec.Config{
	{
		Scene: "island", Model: spec.Terrain, Width: 320, Height: 180, CellSize: 10, Seed: 12,
		Caption: "Pour water on the peaks, dam a stream, or dig a canal from coast to coast.",
		Sliders: []spec.SceneSlider{
			{Label: "Sea level", Unit: "m", Path: "edges.left.level edges.right.level", Min: -10, Max: 30},
			{Label: "Swell", Unit: "m", Path: "edges.left.amplitude edges.right.amplitude", Max: 4},
		},
		Ground: spec.Ground{Type: "island", Relief: 240}, Level: new(0.0),
		Tilted: &spec.Camera{Yaw: -0.25, Pitch: 0.58, Zoom: 1.05, Exaggeration: 1.4},
		Params: spec.Params{Dt: 0.2, G: 9.81, Radius: 70, Terrain: spec.TerrainParams{Roughness: 0.05}},
		Edges: spec.Edges{
			spec.Left:  {{Type: "level", Amplitude: 1.1, Period: 19}},
			spec.Right: {{Type: "level", Amplitude: 1.3, Period: 16}},
		},
		Actions: slices.Concat(
			brooks(16, 1, 0.4,
				course(795, 805, 795, 735, 835, 690, 865, 635, 865, 545, 885, 515, 875, 405, 895, 355, 885, 275),
				course(1565, 805, 1525, 795, 1495, 735, 1415, 745, 1345, 685, 1315, 605, 1315, 495, 1295, 445, 1300, 285),
				course(1795, 905, 1725, 965, 1685, 955, 1635, 985, 1655, 1075, 1655, 1175, 1695, 1225, 1675, 1290, 1695, 1345,
					1735, 1345),
				course(685, 935, 635, 955, 575, 1045, 515, 1055, 450, 1090, 305, 1090),
				course(1675, 675, 1645, 675, 1585, 605, 1535, 585, 1485, 525, 1525, 465, 1510, 305),
				course(1385, 1015, 1345, 1005, 1265, 1035, 1275, 1095, 1305, 1170, 1265, 1245, 1275, 1325),
			),
			swell(120, 1.2, 220, 17),
			swell(3090, 1.2, 200, -17),
		),
	},
	{
		Scene: "river", Model: spec.Terrain, Width: 320, Height: 180, CellSize: 4, Seed: 4, Tool: "raise",
		Caption: "Dam the river, or cut through a bend. A flood comes down now and then.",
		Sliders: []spec.SceneSlider{
			{Label: "Discharge", Unit: "m³/s", Path: "edges.left.discharge", Max: 1200, Factor: 40},
		},
		Ground: spec.Ground{Type: "valley", Relief: 90},
		Tilted: &spec.Camera{Yaw: -0.3, Pitch: 0.66, Exaggeration: 1.2},
		Params: spec.Params{Dt: 0.25, G: 9.81, Radius: 26, Dissipation: 0.0003, Terrain: spec.TerrainParams{Roughness: 0.03}},
		Edges: spec.Edges{
			spec.Left:  {{Type: "inflow", From: 330, To: 370, Discharge: course(0, 5.5)}},
			spec.Right: open,
		},
		Actions: slices.Concat(
			river(36, 1.5, 14.2, 0.00876, course(
				-20, 350, 34, 358, 74, 390, 122, 410, 178, 410, 214, 390, 274, 326, 314, 234, 348, 202, 418, 250, 486, 374,
				542, 410, 566, 398, 650, 306, 706, 306, 762, 354, 782, 402, 834, 454, 894, 462, 968, 374, 1042, 286,
				1100, 288, 1163, 349, 1226, 410, 1290, 418,
			)),
			brooks(6, 0.35, 0.15,
				course(382, 522, 350, 494, 358, 470, 398, 438, 402, 398, 434, 362, 466, 346),
				course(750, 138, 754, 178, 746, 194, 746, 262, 774, 294, 738, 330),
				course(242, 102, 242, 130, 298, 174, 318, 178, 334, 194),
			),
			[]spec.Action{{Tool: "water", X: 30, Y: 357, Radius: 30, Amount: new(0.2), Period: 500, Until: spec.Forever}},
		),
	},
	{
		Scene: "dam-break", Model: spec.Terrain, Width: 320, Height: 180, CellSize: 4, Seed: 1, Tool: "raise", Loop: 260,
		Caption: "The dam gives way. Raise a dyke in the flood's path: it stays for the next run.",
		Sliders: []spec.SceneSlider{
			{Label: "Dam's crest", Unit: "m", Path: "actions.0.level", Min: 16, Max: 36}, roughnessSlider,
		},
		Ground: spec.Ground{Type: "valley", Relief: 110},
		Tilted: &spec.Camera{Yaw: -0.4, Pitch: 0.62, Exaggeration: 1.3},
		Params: spec.Params{Dt: 0.15, G: 9.81, Radius: 24, Terrain: spec.TerrainParams{Roughness: 0.025}},
		Edges:  spec.Edges{spec.Right: open},
		Actions: slices.Concat(
			[]spec.Action{
				{Tool: "raise", Path: course(452, 215, 432, 270, 424, 320, 430, 370, 450, 425), Radius: 15, Amount: new(60.0),
					Level: new(30.0)},
				{Tool: "dig", X: 410, Y: 340, To: &spec.Point{X: 445, Y: 340}, Radius: 16, Amount: new(30.0), Level: new(19.0)},
				{Tool: "dig", X: 426, Y: 340, Radius: 42, Amount: new(1.6), Level: new(11.0), At: 2, Until: 30},
				{Tool: "water", X: -100, Y: 330, Radius: 522, Amount: new(1e6), Level: new(26.0)},
				{Tool: "water", X: 390, Y: 200, To: &spec.Point{X: 390, Y: 440}, Radius: 34, Amount: new(1e6), Level: new(26.0)},
			},
			running(24, 3, 9, course(432, 340, 480, 348, 515, 376)),
			river(22, 1, 16, 0.0112, course(
				515, 376, 578, 410, 634, 374, 698, 310, 726, 306, 766, 322, 790, 370, 854, 438, 914, 470, 986, 414,
				1038, 330, 1090, 298, 1138, 334, 1176, 392, 1214, 450, 1254, 486, 1290, 486,
			)),
		),
	},
	{
		Scene: "delta", Model: spec.Terrain, Width: 256, Height: 144, CellSize: 4, Seed: 4, Tool: "dig", Loop: 2400,
		Caption: "The river drops its mud where it meets the sea. Dig it a new mouth, or block the old one.",
		Sliders: []spec.SceneSlider{
			{Label: "River", Unit: "m³/s", Path: "actions.5.amount", Max: 500, Factor: brushArea * 16 * 16},
			{Label: "Erosion", Path: "params.erosion", Max: 2},
		},
		Ground: spec.Ground{Type: "coast", Relief: 56}, Level: new(1.0),
		Tilted: &spec.Camera{Yaw: -0.25, Pitch: 0.72, Zoom: 1.05, Exaggeration: 1.6},
		Params: spec.Params{Dt: 0.4, G: 9.81, Radius: 22, Terrain: spec.TerrainParams{Roughness: 0.038, Erosion: 0.8}},
		Edges:  spec.Edges{spec.Right: open},
		Actions: slices.Concat(
			[]spec.Action{
				{Tool: "raise", Path: course(505, 170, 410, 222, 535, 225, 410, 222, 495, 285), Radius: 62, Amount: new(3.2),
					Level: new(1.7)},
				{Tool: "dig", Radius: 11, Amount: new(2.0), Level: new(-0.6), Path: course(
					570, 120, 510, 165, 470, 210, 420, 228, 490, 238, 550, 222, 630, 235, 550, 222, 490, 238, 500, 285,
					560, 325)},
				{Tool: "drain", X: 490, Y: 225, Radius: 220, Amount: new(1e3), Level: new(1.0)},
				{Tool: "water", X: 490, Y: 225, Radius: 220, Amount: new(1e3), Level: new(1.0)},
				{Tool: "dig", Path: deltaRiver, Radius: 26, Amount: new(5.0), Level: new(-0.5)},
				{Tool: "spring", X: 60, Y: 248, Radius: 16, Amount: new(0.8)},
				// The hills rise as the river cuts them, so that its mud never runs out.
				{Tool: "raise", X: 60, Y: 248, Radius: 24, Amount: new(0.3), Until: spec.Forever},
			},
			running(17, 1.3, 1, deltaRiver),
		),
	},
	{
		Scene: "tsunami", Model: spec.Terrain, Width: 320, Height: 180, CellSize: 20, Seed: 5, Tool: "raise", Loop: 400,
		Caption: "The wave steepens in the shallows. Raise a sea wall, then look at the flood map.",
		Sliders: []spec.SceneSlider{
			{Label: "Sea wall's crest", Unit: "m", Path: "actions.2.level actions.2.amount", Max: 30}, roughnessSlider,
		},
		Ground: spec.Ground{Type: "coast", Relief: 400}, Level: new(0.0),
		Tilted: &spec.Camera{Yaw: 0.25, Pitch: 0.58, Exaggeration: 2.2},
		Params: spec.Params{Dt: 0.28, G: 9.81, Radius: 130, Terrain: spec.TerrainParams{Roughness: 0.025}},
		Edges:  spec.Edges{spec.Right: open},
		Actions: []spec.Action{
			{Tool: "water", X: 5650, Y: -500, To: &spec.Point{X: 5250, Y: 4100}, Radius: 480, Amount: new(18.0), VX: -26, VY: -2},
			{Tool: "water", X: 5900, Y: 2200, Radius: 900, Amount: new(2.0), VX: -20, VY: -4, At: 120, Until: 140},
			{Tool: "raise", Radius: 90, Amount: new(0.0), Level: new(0.0), Path: course(
				3100, 0, 3400, 400, 3450, 900, 3400, 1450, 2950, 1800, 2720, 2300, 2950, 2900, 2950, 3600)},
		},
	},
	{
		Scene: "volcano", Model: spec.Terrain, Width: 320, Height: 180, CellSize: 10, Seed: 7, Palette: "lava", Tool: "dig",
		Caption: "Cut a notch in the crater's rim, or turn a lava flow. Viscosity makes it creep.",
		Sliders: []spec.SceneSlider{
			{Label: "Eruption", Unit: "m³/s", Path: "actions.6.amount", Max: 12000, Factor: brushArea * 50 * 50},
			{Label: "Viscosity", Unit: "m²/s", Path: "params.viscosity", Min: 0.1, Max: 200, Log: true},
		},
		Ground: spec.Ground{Type: "island", Relief: 200},
		Tilted: &spec.Camera{Yaw: -0.3, Pitch: 0.52, Zoom: 1.25, Exaggeration: 1.4},
		Params: spec.Params{Dt: 0.3, G: 9.81, Viscosity: 2, Dissipation: 0.003, Radius: 55,
			Terrain: spec.TerrainParams{Roughness: 0.06}},
		Edges: spec.Edges{open, open, open, open},
		Actions: slices.Concat(
			[]spec.Action{
				{Tool: "raise", X: 1500, Y: 920, Radius: 1600, Amount: new(70.0)},
				{Tool: "raise", X: 1500, Y: 920, Radius: 700, Amount: new(60.0)},
				{Tool: "raise", X: 1500, Y: 920, Radius: 380, Amount: new(130.0)},
				{Tool: "dig", X: 1500, Y: 920, Radius: 150, Amount: new(230.0), Level: new(268.0)},
				{Tool: "dig", Radius: 24, Amount: new(80.0), Level: new(271.0), Path: course(
					1385, 755, 1500, 920, 1695, 975, 1500, 920, 1615, 755, 1500, 920, 1505, 1115)},
				{Tool: "water", X: 1500, Y: 920, Radius: 110, Amount: new(1e4), Level: new(277.0)},
				{Tool: "spring", X: 1500, Y: 920, Radius: 50, Amount: new(1.35)},
				{Tool: "water", X: 1500, Y: 920, Radius: 50, Amount: new(0.8), Period: 330, Until: spec.Forever},
				{Tool: "spring", X: 1135, Y: 880, Radius: 26, Amount: new(0.8), At: 25},
				{Tool: "spring", X: 2070, Y: 880, Radius: 26, Amount: new(1.1), At: 70},
			},
			tongue(course(1540, 931, 1695, 975, 1775, 985, 1805, 1065, 1875, 1125, 1875, 1250, 1905, 1350, 1900, 1430,
				1950, 1480)),
			tongue(course(1501, 960, 1505, 1115, 1475, 1165, 1510, 1260, 1465, 1385, 1500, 1480, 1485, 1570, 1450, 1630)),
			tongue(course(1476, 885, 1385, 755, 1345, 715, 1335, 635, 1275, 555, 1210, 500, 1165, 440, 1095, 420)),
			tongue(course(1524, 885, 1615, 755, 1595, 715, 1595, 605, 1525, 535, 1535, 400, 1510, 300, 1525, 210)),
		),
	},
	{
		Scene: "hex", Model: spec.Terrain, Lattice: spec.Hex, Width: 80, Height: 52, CellSize: 10, Seed: 8,
		Caption: "Water in pipes between hexagons, as in a game. Pour, dig and build.",
		Sliders: []spec.SceneSlider{
			{Label: "Sea level", Unit: "m", Path: "edges.left.level edges.right.level", Min: -3, Max: 10},
			{Label: "Pipe depth", Unit: "m", Path: "params.pipeDepth", Min: 0.3, Max: 30, Log: true},
		},
		Ground: spec.Ground{Type: "island", Relief: 60}, Level: new(0.0),
		Tilted: &spec.Camera{Yaw: 0.25, Pitch: 0.62, Zoom: 1.05, Exaggeration: 1.8},
		Params: spec.Params{Dt: 0.2, G: 9.81, Radius: 22, Terrain: spec.TerrainParams{PipeDepth: 3, Roughness: 0.09}},
		Edges: spec.Edges{
			spec.Left:  {{Type: "level", Amplitude: 0.3, Period: 24}},
			spec.Right: {{Type: "level", Amplitude: 0.25, Period: 29}},
		},
		Actions: slices.Concat(
			brooks(6, 0.7, 0.3,
				course(315, 200, 300, 168, 230, 168),
				course(350, 270, 400, 275, 405, 385),
				course(500, 250, 595, 350),
				course(410, 170, 365, 130, 375, 70),
			),
			swell(15, 0.5, 70, 9),
		),
	},
}
