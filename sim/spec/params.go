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

	number func(*Params) *float64
	choice func(*Params) *string
}

// Slider is a parameter's default and useful range.
type Slider struct {
	Default, Min, Max float64
	// LogFrom, if not 0, makes the slider logarithmic from that value up, with Min as its first stop.
	LogFrom float64
}

// Value returns the parameter's value in params: a float64 or a string.
func (p *Param) Value(params *Params) any {
	if p.number != nil {
		return *p.number(params)
	}
	return *p.choice(params)
}

// Slider returns the slider for a scene, widened to hold the value that the scene has.
func (p *Param) Slider(config *Config) Slider {
	s, value := p.Scale(config), *p.number(&config.Params)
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

func (p *Params) keys(c *codec) {
	for i := range c.kind.Params {
		if row := &c.kind.Params[i]; row.number != nil {
			c.number(row.Name, row.number(p), row.Valid, defaulted)
		} else {
			c.choice(row.Name, row.choice(p), Names(row.Choices), defaulted)
		}
	}
}

// completeParams gives defaults to the parameters that are unset: to all of them if all is true,
// else to those for which zero is no valid value.
func (c *Config) completeParams(all bool) {
	for _, row := range c.Kind().Params {
		if row.number == nil {
			if name := row.choice(&c.Params); *name == "" {
				*name = row.Choices[0].Name
			}
		} else if x := row.number(&c.Params); *x == 0 && (all || !row.Valid.Holds(0)) {
			*x = row.Scale(c).Default
		}
	}
}

// The rows that every model has. Each model says what the parameter does there, and scales it.

func dtParam(scale func(*Config) Slider) Param {
	return Param{
		Name: "dt", Label: "Time step", Unit: "s", Valid: zeroOrMore, Scale: scale,
		Help:   "Simulated seconds per step. The page takes 60 steps a second.",
		number: func(p *Params) *float64 { return &p.Dt },
	}
}

func gParam(help string) Param {
	return Param{
		Name: "g", Label: "Gravity", Unit: "m/s²", Help: help, Valid: zeroOrMore,
		Scale:  func(*Config) Slider { return Slider{Default: 9.81, Max: 30} },
		number: func(p *Params) *float64 { return &p.G },
	}
}

// lossScale is the slider of a share lost per second, which reaches small shares if steps are long.
func lossScale(c *Config) Slider {
	return Slider{Max: 1, LogFrom: 1e-4 / max(c.Params.Dt, 0.1)}
}

func frictionParam() Param {
	return Param{
		Name: "friction", Label: "Friction", Unit: "per s", Valid: share, Scale: lossScale,
		Help:   "The share of motion lost each second: 0 is none, and 1 stops it.",
		number: func(p *Params) *float64 { return &p.Friction },
	}
}

func viscosityParam(help string, scale func(*Config) Slider) Param {
	return Param{
		Name: "viscosity", Label: "Viscosity", Unit: "m²/s", Help: help, Valid: Bounds{Most: 1e9}, Scale: scale,
		number: func(p *Params) *float64 { return &p.Viscosity },
	}
}

func dissipationParam(help string) Param {
	return Param{
		Name: "dissipation", Label: "Dissipation", Unit: "per s", Help: help, Valid: share, Scale: lossScale,
		number: func(p *Params) *float64 { return &p.Dissipation },
	}
}

func shorterSide(c *Config) float64 { return float64(min(c.Width, c.Height)) * c.CellSize }

func radiusParam() Param {
	return Param{
		Name: "radius", Label: "Brush radius", Unit: "m", Valid: anyLength,
		Help: "The size of the brush, for actions that give none.",
		Scale: func(c *Config) Slider {
			side := shorterSide(c)
			return Slider{max(side/25, 2*c.CellSize), c.CellSize / 2, side / 3, c.CellSize / 2}
		},
		number: func(p *Params) *float64 { return &p.Radius },
	}
}
