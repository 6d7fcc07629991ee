package spec

// Label is plain text at a place, in metres. The page draws it.
type Label struct {
	X, Y float64
	Text string
	// To, if not nil, is where a line from the text points.
	To *Point
}

func (c *Config) labelKeys(walk *Codec) {
	walk.List("labels", len(c.Labels), MaxLabels, func(n int) { c.Labels = make([]Label, n) }, func(i int) {
		label := &c.Labels[i]
		walk.Number("x", &label.X, AnyPlace, Required)
		walk.Number("y", &label.Y, AnyPlace, Required)
		walk.Text("text", &label.Text, Required)
		walk.Point("to", &label.To, AnyPlace)
	})
}
