package spec

// Place ties terrain from a file to the map, so that an export lands where the source lay.
type Place struct {
	// Left and Bottom are the map coordinates of the grid's lower left corner.
	Left, Bottom float64
}

func (c *Config) placeKey(walk *codec) {
	if _, found := walk.object["place"]; found && walk.mode == decoding {
		c.Place = new(Place)
	}
	if c.Place != nil || walk.mode == decoding {
		walk.group("place", func() {
			walk.number("left", &c.Place.Left, anyPlace, required)
			walk.number("bottom", &c.Place.Bottom, anyPlace, required)
		})
	}
}
