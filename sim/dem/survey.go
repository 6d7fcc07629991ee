package dem

import "eddy/sim/spec"

// A ground file holds the heights of a built-in scene as little-endian 16-bit numbers: the width,
// the height, then each cell in steps of groundStep metres above the sea.
const groundStep = 1.0 / 16

// GroundFile returns the ground file of a built-in scene, or nil if it is not at hand. The files are
// embedded, unless the build tag fetchground leaves it to the program to get them and to set this.
var GroundFile = embeddedGround

// Survey sets the Surveyed ground of a built-in scene that shows a real place. It leaves other scenes alone.
func Survey(c *spec.Config) error {
	if c.Scene != "yosemite" && c.Scene != "st-helens" || c.Ground.Type != "flat" {
		return nil
	}
	file := GroundFile(c.Scene)
	numbers := make([]float32, len(file)/2)
	for k := range numbers {
		numbers[k] = float32(int(file[2*k])|int(file[2*k+1])<<8) * groundStep
	}
	var e spec.Elevation
	if len(numbers) > 2 {
		e.Width, e.Height, e.Data = int(numbers[0]/groundStep), int(numbers[1]/groundStep), numbers[2:]
	}
	if e.Data == nil || len(e.Data) != e.Width*e.Height {
		return &spec.Error{Key: "scene", Problem: "its ground, " + c.Scene + ".bin, is missing or cut off"}
	}
	c.Surveyed = layOut(c, &e).Dense(nil)
	return nil
}
