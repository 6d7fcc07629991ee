package spec

// Stamp says how to lay a picture. Lengths are in metres.
type Stamp struct {
	// As is "wall", or "smoke" in a model that has that field. "" is "wall".
	As string
	// X and Y are the picture's centre; nil is the middle of the domain.
	X, Y *float64
	// Size is the picture's width; 0 makes it span at most half of the domain each way.
	Size float64
}

func (s *Stamp) keys(c *Codec) {
	var layers []string
	for _, f := range c.kind.Fields {
		if f.Name == WallField.Name || f.Name == "smoke" {
			layers = append(layers, f.Name)
		}
	}
	if layers == nil {
		c.Fail(&Error{"stamp", "the " + c.kind.Name + " model has no walls to lay a picture on"})
	}
	c.Choice("as", &s.As, layers, Optional)
	c.Maybe("x", &s.X, AnyPlace)
	c.Maybe("y", &s.Y, AnyPlace)
	c.Number("size", &s.Size, AnyLength, Optional)
}

// DecodeStamp reads the options of a stamp.
func (c *Config) DecodeStamp(value any) (s Stamp, err error) {
	err = c.decode("stamp", value, s.keys)
	return s, err
}

// CheckStamp refuses a stamp that the model cannot take, or that has a number out of bounds.
func (c *Config) CheckStamp(s *Stamp) error {
	walk := Codec{kind: c.Kind(), path: "stamp"}
	s.keys(&walk)
	return walk.err
}
