// Package stage runs a step as a list of named stages, measures where its time goes, and can pause it between them.
package stage

// Time is what one named stage has taken so far, in the unit of the clock.
type Time struct {
	Name  string
	Total float64
}

// Clock adds up time per stage. With no Now it does nothing, and costs one comparison per mark.
type Clock struct {
	Now   func() float64
	Times []Time
	// Pause, if not nil, is called before each stage and each further iteration, and returns when that may run.
	Pause func(name string, iteration int)

	last      float64
	name      string
	iteration int
}

// Start begins a run of stages.
func (c *Clock) Start() {
	if c.Now != nil {
		c.last = c.Now()
	}
}

// Mark charges the time since the last mark to the named stage.
func (c *Clock) Mark(name string) {
	if c.Now != nil {
		c.charge(name)
	}
}

func (c *Clock) charge(name string) {
	now := c.Now()
	spent := now - c.last
	c.last = now
	for i := range c.Times {
		if c.Times[i].Name == name {
			c.Times[i].Total += spent
			return
		}
	}
	c.Times = append(c.Times, Time{name, spent})
}
