package paint

// Pixels returns row y as a slice, for copying pixels that are already packed.
func (c *Canvas) Pixels(y int) []float32 { return c.pixels[y*c.W:][:c.W] }

// FlattenNow applies the cells overlay, if the picture has it, so that what is painted next stays on top of it.
func (c *Canvas) FlattenNow() {
	if c.Flatten != nil {
		c.Flatten.FlattenCells(c)
		c.Flatten = nil
	}
}
