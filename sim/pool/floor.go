package pool

import "eddy/sim/internal/grid"

// Floor returns the floor's height above 0 in metres, or nil while it is flat at 0. The count changes whenever the floor does.
func (m *Model) Floor() (floor *grid.Field, revision int) { return m.floor, m.floorRevision }
