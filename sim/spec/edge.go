package spec

import "strconv"

// Side is one side of the domain.
type Side int

// The sides, as indices into [Edges].
const (
	Left Side = iota
	Right
	Top
	Bottom
)

var sideNames = [...]string{"left", "right", "top", "bottom"}

// Edges lists the parts of each side. What no part covers is wall.
type Edges [4][]Edge

// Edge is a side, or a part of one.
type Edge struct {
	Type string
	// From and To are metres along the side, from the left or the top. A To of 0 is the side's end.
	From, To float64
	// Speed is a sliding wall's toward +x or +y, or an inflow's mean speed into the domain, in m/s.
	Speed float64
	// Profile shapes an inflow of smoke: "uniform" or "parabolic".
	Profile string
	// Smoke, if not nil, is the density that a wall holds, as a hot or cold wall holds a temperature.
	Smoke *float64
	// Discharge is an inflow of water: pairs of a time and m²/s, joined by straight lines.
	Discharge []Point
	// Level is the held surface. Amplitude and Period make it a sine.
	Level, Amplitude, Period float64
}

// Span returns the part of a side of the given length that the edge covers, in metres.
func (e *Edge) Span(length float64) (from, to float64) {
	if e.To == 0 {
		return e.From, length
	}
	return e.From, min(e.To, length)
}

// DischargeAt returns the inflow at a time. Before the first pair and after the last it stays level.
func (e *Edge) DischargeAt(time float64) float64 {
	if len(e.Discharge) == 0 {
		return 0
	}
	before := e.Discharge[0]
	for _, after := range e.Discharge[1:] {
		if time <= before.X {
			break
		}
		if time < after.X {
			return before.Y + (after.Y-before.Y)*(time-before.X)/(after.X-before.X)
		}
		before = after
	}
	return before.Y
}

// SideLength returns the length of a side, in metres.
func (c *Config) SideLength(side Side) float64 {
	width, height := c.Extent()
	if side == Left || side == Right {
		return height
	}
	return width
}

// EdgeAt returns the part that covers a place on a side, in metres, or nil where it is plain wall.
// Of parts that overlap, the last counts.
func (c *Config) EdgeAt(side Side, place float64) *Edge {
	parts := c.Edges[side]
	for i := len(parts) - 1; i >= 0; i-- {
		if from, to := parts[i].Span(c.SideLength(side)); place >= from && place < to {
			return &parts[i]
		}
	}
	return nil
}

func (e *Edge) keys(c *Codec) {
	c.Choice("type", &e.Type, c.kind.Edges, Required)
	c.Number("from", &e.From, Bounds{Most: AnyPlace.Most}, Optional)
	c.Number("to", &e.To, Bounds{Least: e.From + AnyLength.Least, Most: AnyPlace.Most}, Optional)
	if c.kind.EdgeKeys != nil {
		c.kind.EdgeKeys(c, e)
	}
}

// Discharge is an inflow's key: one number, or pairs of a time and a number.
func (c *Codec) Discharge(e *Edge) {
	_, listed := c.object["discharge"].([]any)
	if c.mode == decoding && !listed {
		e.Discharge = make([]Point, 1)
	}
	if !listed && len(e.Discharge) == 1 {
		c.Number("discharge", &e.Discharge[0].Y, ZeroOrMore, Required)
		return
	}
	c.Points("discharge", &e.Discharge, 1, MaxPoints)
	for i, p := range e.Discharge {
		if key := "discharge[" + strconv.Itoa(i) + "]"; !ZeroOrMore.Holds(p.Y) {
			c.Expected(key, "a discharge that is "+ZeroOrMore.String(), p.Y)
		} else if i > 0 && p.X < e.Discharge[i-1].X {
			c.Expected(key, "times in rising order", p.X)
		}
	}
}

func (e *Edges) keys(c *Codec) {
	for side, name := range sideNames {
		parts := &e[side]
		_, listed := c.object[name].([]any)
		if _, found := c.object[name]; c.mode == decoding && found && !listed {
			*parts = make([]Edge, 1)
		}
		switch {
		case !listed && len(*parts) == 1:
			c.Group(name, func() { (*parts)[0].keys(c) })
		case c.mode == encoding && len(*parts) == 0:
			c.object[name] = map[string]any{"type": "wall"}
		default:
			c.List(name, len(*parts), MaxEdgeParts, func(n int) { *parts = make([]Edge, n) }, func(i int) { (*parts)[i].keys(c) })
		}
	}
}
