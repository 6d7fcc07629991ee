package scene

import "eddy/sim/spec"

var smokeScenes = []spec.Config{{Scene: "ink", Model: spec.Smoke}}
