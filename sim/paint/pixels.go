package paint

// Pixels returns row y as a slice, for copying pixels that are already packed.
func (c *Canvas) Pixels(y int) []float32 { return c.pixels[y*c.W:][:c.W] }
