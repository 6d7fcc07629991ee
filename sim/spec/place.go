package spec

// Place ties terrain from a file to the map, so that an export lands where the source lay.
// It is in the map's own unit, which may be metres, feet or degrees.
type Place struct {
	// Left and Bottom are the coordinates of the grid's lower left corner.
	Left, Bottom float64
	// Width and Height are the size of the whole grid.
	Width, Height float64
	// CRS is the coordinate system, if the file named it: "EPSG:32632", WKT, or a GeoTIFF's own GeoKeys as JSON.
	CRS string
}

// Place is the optional key "place".
func (c *Codec) Place(place **Place) {
	if _, found := c.object["place"]; found && c.mode == decoding {
		*place = new(Place)
	}
	if p := *place; p != nil || c.mode == decoding {
		c.Group("place", func() {
			c.Number("left", &p.Left, AnyPlace, Required)
			c.Number("bottom", &p.Bottom, AnyPlace, Required)
			c.Number("width", &p.Width, anyExtent, Required)
			c.Number("height", &p.Height, anyExtent, Required)
			c.Text("crs", &p.CRS, Optional)
		})
	}
}

var anyExtent = Bounds{Least: 1e-12, Most: 1e12}
