package descriptor

import (
	"slices"

	"eddy/sim/spec"
)

// weirScene has a channel 12 m wide, whose bed is at 0, and a crest at 1.2 m.
func weirScene() spec.Config {
	line := func(tool string, x, y, toX, toY, radius, amount, level float64) spec.Action {
		return spec.Action{Tool: tool, X: x, Y: y, To: &spec.Point{X: toX, Y: toY}, Radius: radius, Amount: &amount,
			Level: &level}
	}
	tail := line("water", 27.2, 13.5, 60, 13.5, 8, 1e4, 0.93)
	tail.VX = 1
	return spec.Config{
		Scene: "weir", Model: spec.Terrain, Width: 192, Height: 108, CellSize: 0.25, Tool: "raise", Warmup: 240,
		Caption: "Raise the tailwater: the jump climbs the weir, but the pool above knows nothing of it until the crest drowns.",
		Params:  spec.Params{Dt: 0.04, G: 9.81, Radius: 1.2, Terrain: spec.TerrainParams{Roughness: 0.014}},
		Edges: spec.Edges{
			spec.Left:  {{Type: "inflow", From: 7.5, To: 19.5, Discharge: course(0, 1)}},
			spec.Right: {{Type: "level", Level: 0.93}},
		},
		Actions: slices.Concat(
			[]spec.Action{
				line("raise", 24, 13.5, 24, 13.5, 99, 9, 2.7), line("dig", -9, 13.5, 60, 13.5, 7.6, 19, 0),
				line("raise", 20, 5, 20, 22, 2.6, 1.7, 1.2),
				line("water", -9, 13.5, 12.4, 13.5, 8, 1e4, 1.9), tail,
			},
			hills(5, 4, 0, 1.5, 15, -1, 2.4, 29, 1, 1.1, 41, -1, 2, 9, 28, 2, 24, 27, 1, 37, 28, 1.7, 46, 26, 0.9),
		),
		Labels: []spec.Label{
			{X: 4, Y: 17, Text: "Deep and slow"},
			{X: 16, Y: 24, Text: "Critical flow", To: &spec.Point{X: 20, Y: 17}},
			{X: 32, Y: 22.5, Text: "Hydraulic jump", To: &spec.Point{X: 23.5, Y: 16}},
		},
		Gauges: []spec.Gauge{{X: 11, Y: 10.5, Field: "depth", Label: "Pool"},
			{X: 40, Y: 13.5, Field: "depth", Label: "Tailwater"}},
		Sliders: []spec.SceneSlider{
			{Label: "Tailwater", Unit: "m", Path: "edges.right.level", Min: 0.3, Max: 2.2},
			{Label: "Discharge", Unit: "m³/s", Path: "edges.left.discharge", Max: 30, Factor: 12},
		},
		Tilted: &spec.Camera{Yaw: -0.5, Pitch: 0.7},
	}
}

// hills raises a hill of one radius at each x, y and height.
func hills(radius float64, places ...float64) (actions []spec.Action) {
	for p := range slices.Chunk(places, 3) {
		actions = append(actions, spec.Action{Tool: "raise", X: p[0], Y: p[1], Radius: radius, Amount: &p[2]})
	}
	return actions
}

// The heights of the levee scene's valley, in metres over the river's bed.
const (
	fieldHeight = 2.0
	townHeight  = 3.05
)

// leveeScene has a town on the river's north bank, and lower fields behind a levee on the south one.
// It is built level, and then tilted toward the right.
func leveeScene() spec.Config {
	river := course(-40, 124, 40, 124, 130, 132, 250, 136, 370, 128, 470, 120, 552, 120)
	along := func(tool string, shift, radius, amount, level float64) spec.Action {
		path := slices.Clone(river)
		for i := range path {
			path[i].Y += shift
		}
		return spec.Action{Tool: tool, Path: path, Radius: radius, Amount: &amount, Level: &level}
	}
	const leveeY = 164
	return spec.Config{
		Scene: "levee", Model: spec.Terrain, Width: 256, Height: 144, CellSize: 2, Tool: "raise", Warmup: 150,
		Caption: "The levee keeps the fields dry, and so floods the town. Lower it: the fields flood, and the streets drain.",
		Params:  spec.Params{Dt: 0.5, G: 9.81, Radius: 9, Terrain: spec.TerrainParams{Roughness: 0.035}},
		Edges:   spec.Edges{spec.Left: {{Type: "inflow", From: 104, To: 144, Discharge: course(0, 13)}}, spec.Right: open},
		Actions: slices.Concat(
			[]spec.Action{
				{Tool: "raise", X: 256, Y: 144, Radius: 900, Amount: new(9.0), Level: new(fieldHeight)},
				// The town's bank slopes toward the river, so that it drains.
				along("raise", -70, 75, 60, townHeight), along("raise", -100, 100, 0.55, 9), along("dig", 0, 24, 40, 0),
				// The middle of this hill's side is all but a plane, which falls by 1 in 700.
				{Tool: "raise", X: -2050, Y: 144, Radius: 4000, Amount: new(3.7)},
				{Tool: "dig", X: 256, Y: 144, Radius: 1e6, Amount: new(1.65)},
				{Tool: "raise", Y: leveeY, To: &spec.Point{X: 512, Y: leveeY}, Radius: 6, Amount: new(9.0), Level: new(5.0)},
			},
			hills(64, 20, 20, 15, 90, 8, 20, 165, -6, 13, 250, -14, 19, 330, -4, 12, 410, 10, 22, 490, 18, 14),
			hills(44, 30, 300, 9, 130, 310, 7, 300, 312, 8, 420, 306, 10, 500, 300, 7),
			crops(), town(),
			flood(river),
		),
		Labels: []spec.Label{{X: 256, Y: 34, Text: "Town"}, {X: 256, Y: 225, Text: "Fields"},
			{X: 70, Y: 200, Text: "Levee", To: &spec.Point{X: 100, Y: leveeY}}},
		Gauges: []spec.Gauge{{X: 249, Y: 101, Field: "depth", Label: "Town"}, {X: 330, Y: 200, Field: "depth", Label: "Fields"}},
		Sliders: []spec.SceneSlider{
			{Label: "Levee's crest", Unit: "m", Path: "actions.6.level", Min: 2, Max: 6},
			{Label: "Discharge", Unit: "m³/s", Path: "edges.left.discharge", Min: 50, Max: 900, Factor: 40},
		},
		Framing: spec.Framing{Section: course(249, 20, 249, 270)},
		Tilted:  &spec.Camera{Yaw: 0.35, Pitch: 0.72, Zoom: 1.1},
	}
}

// flood starts the river at about the level that it runs at.
func flood(path []spec.Point) []spec.Action {
	actions := river(23, 3, 4.55, 0.0014, path)
	for i := range actions {
		actions[i].Amount = new(1e3)
	}
	return actions
}

// town raises four rows of houses. A brush of 2.2 cells between cells covers a square of them.
func town() (actions []spec.Action) {
	roofs := [...]string{"#b8503a", "#d0714a", "#9c4436", "#c9c2b4", "#c25f3e"}
	for n := range 48 {
		column, row := n%12, n/12
		if (column == 0 || column == 11) && row > 1 || n%11 == 7 {
			continue
		}
		x, y := float64(150+18*column+4*(row%2)), float64(94-14*row)
		actions = append(actions, spec.Action{
			Tool: "raise", X: x, Y: y, To: &spec.Point{X: x + float64(n*7%3*2), Y: y}, Radius: 4.4,
			Amount: new(1e4), Level: new(townHeight + 3.6 + float64(n*5%3)*0.7), Color: roofs[n*3%len(roofs)],
		})
	}
	return actions
}

// crops tints strips of the fields.
func crops() (actions []spec.Action) {
	colors := [...]string{"#d9bd5c", "#6f9a3e", "#b5b352", "#8a6b45", "#9db84e"}
	for n := range 24 {
		x, y := float64(37+18*n), 186+float64(n*7%3*2)
		actions = append(actions, spec.Action{
			Tool: "raise", X: x, Y: y, To: &spec.Point{X: x, Y: y + 58 + float64(n*5%4*3)}, Radius: 8.9, Amount: new(0.0),
			Color: colors[n*2%len(colors)],
		})
	}
	return actions
}
