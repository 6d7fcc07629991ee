package spec

import (
	"math"
	"slices"
)

// Forever, as [Action].Until, never ends.
const Forever = math.MaxFloat64

// Action is one use of a tool. Lengths are in metres and times in seconds.
type Action struct {
	Tool string
	X, Y float64
	// Radius is the brush's; 0 takes the radius parameter.
	Radius float64
	// Amount is what is added at the brush's centre; nil takes the tool's own.
	Amount *float64
	// VX and VY are the brush's velocity, toward which it draws the fluid.
	VX, VY float64
	// Color is "#rrggbb"; "" takes the model's own.
	Color string
	// To makes a straight stroke.
	To *Point
	// Level is the height at which raising and digging stop.
	Level *float64
	// Path is one stroke, or with Until the way that the brush moves: once by then, or every 10 s forever.
	Path []Point
	// Joined marks a stroke that goes on from another, which has already laid down the brush at its start.
	Joined bool

	// At is when an action in a scene happens.
	At float64
	// Until, if not 0, keeps it going to that time, with Amount per second.
	Until float64
	// Period, if not 0, makes Amount a sine.
	Period float64
	// Phase is that sine's angle at the time At.
	Phase float64
}

// Points appends to a list the corners of an action's stroke. There is at least one.
func (a *Action) Points(list []Point) []Point {
	switch {
	case len(a.Path) > 0:
		return append(list, a.Path...)
	case a.To != nil:
		return append(list, Point{a.X, a.Y}, *a.To)
	}
	return append(list, Point{a.X, a.Y})
}

// Closed reports whether a path comes back to where it began.
func Closed(path []Point) bool { return len(path) > 2 && path[0] == path[len(path)-1] }

// ParseColor reads "#rrggbb" as sRGB from 0 to 1.
func ParseColor(text string) (color [3]float32, ok bool) {
	if len(text) != 7 || text[0] != '#' {
		return color, false
	}
	// strconv.ParseUint would bring its quoting tables into the download.
	for i, digit := range []byte(text[1:]) {
		value := slices.Index([]byte("0123456789abcdefABCDEF"), digit)
		if value < 0 {
			return color, false
		}
		color[i/2] = 16*color[i/2] + float32(value-value/16*6)
	}
	return [3]float32{color[0] / 255, color[1] / 255, color[2] / 255}, true
}

// Color is an optional key whose value is "#rrggbb".
func (c *Codec) Color(key string, text *string) {
	check, wrong := exchange(c, key, text, Optional)
	if check {
		_, ok := ParseColor(*text)
		wrong = !ok
	}
	if wrong {
		c.refuse(key, `a colour such as "#ff8800"`, *text)
	}
}

func (a *Action) keys(c *Codec) {
	if c.mode != checking || c.kind.Tool(a.Tool) == nil {
		c.Choice("tool", &a.Tool, c.kind.ToolNames(), Required)
	}
	c.Points("path", &a.Path, 1, MaxPoints)
	place := Required
	if len(a.Path) > 0 {
		place = Optional
	}
	c.Number("x", &a.X, AnyPlace, place)
	c.Number("y", &a.Y, AnyPlace, place)
	c.Number("radius", &a.Radius, Bounds{Most: AnyLength.Most}, Optional)
	if c.mode == decoding && c.object["radius"] == 0.0 {
		a.Radius = AnyLength.Least
	}
	tool := c.kind.Tool(a.Tool)
	if tool != nil && tool.Body != nil {
		c.Maybe("amount", &a.Amount, AnyDensity)
	} else {
		c.Maybe("amount", &a.Amount, AnyAmount)
	}
	c.Number("vx", &a.VX, AnyAmount, Optional)
	c.Number("vy", &a.VY, AnyAmount, Optional)
	c.Color("color", &a.Color)
	c.Point("to", &a.To, AnyPlace)
	c.Maybe("level", &a.Level, AnyAmount)
	c.Flag("joined", &a.Joined, Optional)
	if tool != nil && tool.Periodic {
		c.Number("period", &a.Period, AnyPeriod, Optional)
	}
}

func (a *Action) scheduledKeys(c *Codec) {
	a.keys(c)
	c.Number("at", &a.At, AnyTime, Optional)
	c.Number("period", &a.Period, AnyPeriod, Optional)
	c.Number("phase", &a.Phase, AnyAmount, Optional)
	switch value := c.object["until"]; {
	case c.mode == decoding && value == "forever":
		c.given("until")
		a.Until = Forever
	case a.Until == Forever:
		if c.mode == encoding {
			c.object["until"] = "forever"
		}
	default:
		later := Bounds{Least: math.Nextafter(a.At, Forever), Most: AnyTime.Most}
		if check, wrong := exchange(c, "until", &a.Until, Optional); wrong || check && !later.Holds(a.Until) {
			c.refuse("until", `"forever" or a time after `+Number(a.At)+" s", a.Until)
		}
	}
}

// DecodeAction reads an action to be applied at once.
func (c *Config) DecodeAction(value any) (a Action, err error) {
	err = c.decode("action", value, a.keys)
	return a, err
}

// CheckAction refuses an action that cannot be applied at once.
func (c *Config) CheckAction(a *Action) error {
	walk := Codec{kind: c.Kind(), path: "action"}
	a.keys(&walk)
	if walk.err != nil {
		return walk.err
	}
	if a.At != 0 || a.Until != 0 || a.Period != 0 && !c.Kind().Tool(a.Tool).Periodic {
		return &Error{"action", "at, until and period belong to the actions of a scene"}
	}
	return checkBrushCells("action.path", c.BrushCells(a))
}

// BrushRadius returns the radius that an action uses.
func (c *Config) BrushRadius(a *Action) float64 {
	if a.Radius == 0 {
		return c.Params.Radius
	}
	return a.Radius
}

// BrushCells is an upper bound on the cells that an action visits in one step.
func (c *Config) BrushCells(a *Action) float64 {
	detail := float64(max(c.Detail, 1))
	margin := 2*c.BrushRadius(a)/c.CellSize + 4
	cover := func(from, to Point) float64 {
		columns := min(math.Abs(to.X-from.X)/c.CellSize+margin, float64(c.Width))
		rows := min(math.Abs(to.Y-from.Y)/c.CellSize+margin, float64(c.Height))
		return columns * rows * detail * detail
	}
	from := Point{a.X, a.Y}
	total := cover(from, from)
	if a.To != nil {
		total = cover(from, *a.To)
	}
	for i := 1; i < len(a.Path); i++ {
		total += cover(a.Path[i-1], a.Path[i])
	}
	return total
}

func checkBrushCells(key string, cells float64) error {
	if cells > MaxBrushCells {
		return Expected(key, "brushes that cover at most "+Number(MaxBrushCells)+" cells in all", math.Round(cells))
	}
	return nil
}
