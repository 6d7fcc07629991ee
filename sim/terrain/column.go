package terrain

// Column returns the heights of the ground and of the surface at a point, in metres. Off the map it is a wall.
func (m *Model) Column(x, y float32) (ground, surface float32, wall bool) {
	size := float32(m.config.CellSize)
	x, y = x/size, y/size
	ground = m.bed.Sample(x, y)
	// Beside a dry cell, interpolated depths would climb its bank.
	surface = max(min(ground+m.depth.Sample(x, y), m.highestSurfaceAround(x, y)), ground)
	return ground, surface, m.inside.Nearest(x, y) == 0
}

// highestSurfaceAround returns that of the wet ones among the four cells around a point, which is given in cells.
func (m *Model) highestSurfaceAround(x, y float32) float32 {
	highest := float32(-wallHeight)
	for corner := range 4 {
		x, y := x+float32(corner%2)-0.5, y+(float32(corner/2)-0.5)*m.bed.Pitch
		if depth := m.depth.Nearest(x, y); depth > m.dry {
			highest = max(highest, m.bed.Nearest(x, y)+depth)
		}
	}
	return highest
}
