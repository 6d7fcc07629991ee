package layout

import "eddy/sim/spec"

// A ground file holds the heights of a built-in scene as little-endian 16-bit numbers: the width,
// the height, then each cell in steps of groundStep metres above the sea.
const groundStep = 1.0 / 16

// LayAsset sets the Surveyed ground of a built-in scene that shows a real place, from its ground file.
func LayAsset(c *spec.Config, file []byte) error {
	numbers := make([]float32, len(file)/2)
	for k := range numbers {
		numbers[k] = float32(int(file[2*k])|int(file[2*k+1])<<8) * groundStep
	}
	var e spec.Elevation
	if len(numbers) > 2 {
		e.Width, e.Height, e.Data = int(numbers[0]/groundStep), int(numbers[1]/groundStep), numbers[2:]
	}
	if e.Data == nil || len(e.Data) != e.Width*e.Height {
		return &spec.Error{Key: "scene", Problem: "its ground, " + c.Asset + ", is missing or cut off"}
	}
	c.Surveyed = layOut(c, &e).Dense(nil)
	return nil
}
