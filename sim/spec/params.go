package spec

import "math"

// Params holds the parameters of all models. A model reads those in its [Kind].
type Params struct {
	// Dt is the simulated time per step, in seconds.
	Dt float64
	// G is gravity, in m/s².
	G float64
	// Friction is the share of motion lost per second.
	Friction float64
	// Viscosity is kinematic, in m²/s.
	Viscosity float64
	// Dissipation is the share of smoke, water or wave height lost per second.
	Dissipation float64
	// Radius is the brush for actions that give none, in metres.
	Radius float64
	// Rain is in the unit that the model's table gives.
	Rain float64

	Smoke   SmokeParams
	Terrain TerrainParams
	// Numbers and Choices hold the parameters of a model that has no fields above. Its table says which is where.
	// Change them by name, with Simulation.Set.
	Numbers [8]float64
	Choices [4]string
}

// Param is one row of a model's parameter table.
type Param struct {
	Name, Label, Unit, Help string
	// Choices lists the values of a parameter that is not a number.
	Choices []Choice
	// Valid is all that a number may be, which is more than its slider shows.
	Valid Bounds
	// Scale gives a number's default and slider for a scene's size.
	Scale func(*Config) Slider
	// ShownUnit, if not "", is the unit that people know the number in, and ShownFactor converts to it.
	ShownUnit   string
	ShownFactor float64
	// Idle, if not nil, says why the parameter has no effect in a scene, or "" if it has one.
	Idle func(*Config) string
	// Offered, if not nil, reports whether a scene accepts one of the Choices.
	Offered func(c *Config, choice string) bool

	// Number, or else Choice, finds the value.
	Number func(*Params) *float64
	Choice func(*Params) *string
}

// Slider is a parameter's default and useful range.
type Slider struct {
	Default, Min, Max float64
	// LogFrom, if not 0, makes the slider logarithmic from that value up, with Min as its first stop.
	LogFrom float64
}

// Value returns the parameter's value in params: a float64 or a string.
func (p *Param) Value(params *Params) any {
	if p.Number != nil {
		return *p.Number(params)
	}
	return *p.Choice(params)
}

// Slider returns the slider for a scene, widened to hold the value that the scene has.
func (p *Param) Slider(config *Config) Slider {
	s, value := p.Scale(config), *p.Number(&config.Params)
	s.Default, s.Min = value, min(s.Min, value)
	if value > s.Max {
		s.Max = min(2*value, p.Valid.Most)
	}
	if value > 0 && value < s.LogFrom {
		s.LogFrom = value
	}
	return s
}

// Keep returns what is left after dt seconds of losing the given share per second.
func Keep(loss, dt float64) float64 { return math.Pow(1-loss, dt) }

func (p *Params) keys(c *Codec) {
	for i := range c.kind.Params {
		if row := &c.kind.Params[i]; row.Number != nil {
			c.Number(row.Name, row.Number(p), row.Valid, Defaulted)
		} else {
			c.Choice(row.Name, row.Choice(p), Names(row.Choices), Defaulted)
		}
	}
}

// completeParams gives defaults to the parameters that are unset: to all of them if all is true,
// else to those for which zero is no valid value.
func (c *Config) completeParams(all bool) {
	for _, row := range c.Kind().Params {
		if row.Number == nil {
			if name := row.Choice(&c.Params); *name == "" {
				*name = row.Choices[0].Name
			}
		} else if x := row.Number(&c.Params); *x == 0 && (all || !row.Valid.Holds(0)) {
			*x = row.Scale(c).Default
		}
	}
}

// The rows that every model has. Each model says what the parameter does there, and scales it.

// DtParam is the time step.
func DtParam(scale func(*Config) Slider) Param {
	return Param{
		Name: "dt", Label: "Time step", Unit: "s", Valid: ZeroOrMore, Scale: scale,
		Help:   "Simulated seconds per step. The page takes 60 steps a second.",
		Number: func(p *Params) *float64 { return &p.Dt },
	}
}

// GParam is gravity.
func GParam(help string) Param {
	return Param{
		Name: "g", Label: "Gravity", Unit: "m/s²", Help: help, Valid: ZeroOrMore,
		Scale:  func(*Config) Slider { return Slider{Default: 9.81, Max: 30} },
		Number: func(p *Params) *float64 { return &p.G },
	}
}

// lossScale is the slider of a share lost per second, which reaches small shares if steps are long.
func lossScale(c *Config) Slider {
	return Slider{Max: 1, LogFrom: 1e-4 / max(c.Params.Dt, 0.1)}
}

// FrictionParam is the share of motion lost per second.
func FrictionParam() Param {
	return Param{
		Name: "friction", Label: "Friction", Unit: "per s", Valid: Share, Scale: lossScale,
		Help:   "The share of motion lost each second: 0 is none, and 1 stops it.",
		Number: func(p *Params) *float64 { return &p.Friction },
	}
}

// ViscosityParam is the kinematic viscosity.
func ViscosityParam(help string, scale func(*Config) Slider) Param {
	return Param{
		Name: "viscosity", Label: "Viscosity", Unit: "m²/s", Help: help, Valid: Bounds{Most: 1e9}, Scale: scale,
		Number: func(p *Params) *float64 { return &p.Viscosity },
	}
}

// DissipationParam is the share of the fluid or its waves lost per second.
func DissipationParam(help string) Param {
	return Param{
		Name: "dissipation", Label: "Dissipation", Unit: "per s", Help: help, Valid: Share, Scale: lossScale,
		Number: func(p *Params) *float64 { return &p.Dissipation },
	}
}

// ShorterSide returns the lesser of the grid's width and height, in metres.
func ShorterSide(c *Config) float64 { return float64(min(c.Width, c.Height)) * c.CellSize }

// RadiusParam is the brush's radius.
func RadiusParam() Param {
	return Param{
		Name: "radius", Label: "Brush radius", Unit: "m", Valid: AnyLength,
		Help: "The size of the brush.",
		Scale: func(c *Config) Slider {
			side := ShorterSide(c)
			return Slider{max(side/25, 2*c.CellSize), c.CellSize / 2, side / 3, c.CellSize / 2}
		},
		Number: func(p *Params) *float64 { return &p.Radius },
	}
}
