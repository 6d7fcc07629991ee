package spec

// Place ties terrain from a file to the map, so that an export lands where the source lay.
// It is in the map's own unit, which may be metres, feet or degrees.
type Place struct {
	// Left and Bottom are the coordinates of the grid's lower left corner.
	Left, Bottom float64
	// Width and Height are the size of the whole grid.
	Width, Height float64
}

func (c *Config) placeKey(walk *codec) { walk.place(&c.Place) }

func (c *codec) place(place **Place) {
	if _, found := c.object["place"]; found && c.mode == decoding {
		*place = new(Place)
	}
	if p := *place; p != nil || c.mode == decoding {
		c.group("place", func() {
			c.number("left", &p.Left, anyPlace, required)
			c.number("bottom", &p.Bottom, anyPlace, required)
			c.number("width", &p.Width, anyExtent, required)
			c.number("height", &p.Height, anyExtent, required)
		})
	}
}

var anyExtent = Bounds{Least: 1e-12, Most: 1e12}
