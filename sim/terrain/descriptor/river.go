package descriptor

import (
	"math"
	"slices"
	"strconv"

	"eddy/sim/paint"
	"eddy/sim/spec"
)

// riverDischarge makes a river that shows on a few cells, in m³/s.
func riverDischarge(c *spec.Config) float64 {
	return min(paint.Nice(4*c.CellSize*math.Sqrt(c.CellSize)), spec.AnyAmount.Most)
}

// addRiver sets an inflow as wide as the brush on the nearest edge, and gives it a slider.
// If there is one at that place already, it sets that one's discharge.
func addRiver(c *spec.Config, a *spec.Action) {
	side, place := nearestEdge(c, a)
	length := c.SideLength(side)
	if found := c.EdgeAt(side, place); found == nil || found.Type != "inflow" {
		half := min(max(c.BrushRadius(a), c.CellSize/2), length/2)
		middle := min(max(place, half), length-half)
		river := spec.Edge{Type: "inflow"}
		river.From, river.To = clearOfInflows(c, side, place, middle-half, middle+half)
		if slices.ContainsFunc(c.Edges[side], func(e spec.Edge) bool { return e.Type == "open" || e.Type == "level" }) {
			// Walls on both hands keep the water from running straight back out.
			banks, reach := spec.Edge{Type: "wall"}, max(4*half, length/6)
			banks.From, banks.To = clearOfInflows(c, side, place, max(middle-reach, 0), min(middle+reach, length))
			c.Edges[side] = append(c.Edges[side], banks)
		}
		c.Edges[side] = append(c.Edges[side], river)
	}
	river, discharge := c.EdgeAt(side, place), riverDischarge(c)
	if a.Amount != nil {
		discharge = *a.Amount
	}
	from, to := river.Span(length)
	river.Discharge = hydrograph(min(max(discharge/(to-from), 0), spec.ZeroOrMore.Most), a)
	if len(river.Discharge) == 1 {
		addRiverSlider(c, side, river, discharge, to-from)
	}
}

// nearestEdge returns the side that is nearest to where an action starts, and the place along it.
func nearestEdge(c *spec.Config, a *spec.Action) (spec.Side, float64) {
	x, y := a.X, a.Y
	if len(a.Path) > 0 {
		x, y = a.Path[0].X, a.Path[0].Y
	}
	width, height := c.Extent()
	distances := []float64{spec.Left: x, spec.Right: width - x, spec.Top: y, spec.Bottom: height - y}
	side, place := spec.Side(slices.Index(distances, slices.Min(distances))), x
	if side == spec.Left || side == spec.Right {
		place = y
	}
	margin := c.CellSize / 4
	return side, min(max(place, margin), c.SideLength(side)-margin)
}

// clearOfInflows shortens a stretch around a place, so that it covers none of the side's inflows.
func clearOfInflows(c *spec.Config, side spec.Side, place, from, to float64) (float64, float64) {
	for _, edge := range c.Edges[side] {
		start, end := edge.Span(c.SideLength(side))
		if edge.Type == "inflow" && end <= place {
			from = max(from, end)
		} else if edge.Type == "inflow" && start > place {
			to = min(to, start)
		}
	}
	return from, to
}

// hydrograph returns a discharge that lasts for as long as an action does.
func hydrograph(discharge float64, a *spec.Action) []spec.Point {
	points := []spec.Point{{X: a.At, Y: discharge}}
	if a.At > 0 {
		points = []spec.Point{{X: a.At}, points[0]}
	}
	if a.Until != 0 && a.Until != spec.Forever {
		points = append(points, spec.Point{X: a.Until, Y: discharge}, spec.Point{X: a.Until})
	}
	return points
}

func addRiverSlider(c *spec.Config, side spec.Side, river *spec.Edge, discharge, width float64) {
	name, index := [...]string{"left", "right", "top", "bottom"}[side], 0
	for &c.Edges[side][index] != river {
		index++
	}
	slider := spec.SceneSlider{
		Label: "River, " + name, Unit: "m³/s", Path: "edges." + name + "." + strconv.Itoa(index) + ".discharge",
		Max: paint.Nice(4 * max(discharge, riverDischarge(c))), Factor: width,
	}
	for i := range c.Sliders {
		if c.Sliders[i].Path == slider.Path {
			c.Sliders[i].Max = max(c.Sliders[i].Max, discharge)
			return
		}
	}
	if len(c.Sliders) < spec.MaxSliders {
		c.Sliders = append(c.Sliders, slider)
	}
}

// layRivers turns a scene's river actions into its edges.
func layRivers(c *spec.Config) error {
	isRiver := func(a *spec.Action) bool { return a.Tool == "river" }
	found := false
	for i := range c.Actions {
		if isRiver(&c.Actions[i]) {
			addRiver(c, &c.Actions[i])
			found = true
		}
	}
	if !found {
		return nil
	}
	c.DeleteActions(isRiver)
	return c.Check()
}
