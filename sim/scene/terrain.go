package scene

import "eddy/sim/spec"

var terrainScenes = []spec.Config{{Scene: "island", Model: spec.Terrain}}
