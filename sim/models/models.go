//go:build !onemodel

package models

// Each model is one line here.
import (
	_ "eddy/sim/pool/descriptor"
	_ "eddy/sim/smoke/descriptor"
	_ "eddy/sim/tank/descriptor"
	_ "eddy/sim/terrain/descriptor"
)
