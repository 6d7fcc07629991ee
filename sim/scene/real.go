package scene

import "eddy/sim/spec"

var realScenes = []spec.Config{}
