package spec

import "slices"

// Clone returns a copy that shares nothing that can be changed with the original.
func (c *Config) Clone() Config {
	twin := *c
	for side := range twin.Edges {
		twin.Edges[side] = slices.Clone(c.Edges[side])
		for i := range twin.Edges[side] {
			twin.Edges[side][i].unshare()
		}
	}
	twin.Bodies, twin.Actions, twin.Start = slices.Clone(c.Bodies), slices.Clone(c.Actions), slices.Clone(c.Start)
	for i := range twin.Bodies {
		twin.Bodies[i].unshare()
	}
	for i := range twin.Actions {
		twin.Actions[i].unshare()
	}
	for i := range twin.Start {
		twin.Start[i].Values = slices.Clone(c.Start[i].Values)
	}
	twin.Gauges, twin.Overlay, twin.Sliders = slices.Clone(c.Gauges), slices.Clone(c.Overlay), slices.Clone(c.Sliders)
	twin.Labels, twin.Surveyed, twin.Section = slices.Clone(c.Labels), slices.Clone(c.Surveyed), slices.Clone(c.Section)
	for i := range twin.Labels {
		twin.Labels[i].To = clonePointer(c.Labels[i].To)
	}
	twin.Level, twin.Place, twin.Range = clonePointer(c.Level), clonePointer(c.Place), clonePointer(c.Range)
	twin.Sea = clonePointer(c.Sea)
	twin.Camera, twin.Tilted = c.Camera.clone(), c.Tilted.clone()
	return twin
}

func (e *Edge) unshare() { e.Discharge, e.Smoke = slices.Clone(e.Discharge), clonePointer(e.Smoke) }

func (b *Body) unshare() {
	b.Z, b.Tilt, b.Points = clonePointer(b.Z), clonePointer(b.Tilt), slices.Clone(b.Points)
}

func (a *Action) unshare() {
	a.Amount, a.Level, a.To, a.Path = clonePointer(a.Amount), clonePointer(a.Level), clonePointer(a.To), slices.Clone(a.Path)
}

// Clone returns a copy that shares nothing with the original.
func (a Action) Clone() Action {
	a.unshare()
	return a
}

// Clone returns a copy that shares nothing with the original.
func (b Body) Clone() Body {
	b.unshare()
	return b
}

func (c *Camera) clone() *Camera {
	twin := clonePointer(c)
	if twin != nil {
		twin.X, twin.Y = clonePointer(c.X), clonePointer(c.Y)
	}
	return twin
}

func clonePointer[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
