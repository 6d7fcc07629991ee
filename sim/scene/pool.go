package scene

import "eddy/sim/spec"

var poolScenes = []spec.Config{{Scene: "pool", Model: spec.Pool}}
