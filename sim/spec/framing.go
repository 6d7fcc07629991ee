package spec

import (
	"cmp"
	"math"
)

// Framing holds the look keys that a scene and a render share, besides view, palette and overlay.
// In a [Look], what is zero takes the scene's own, and an empty value that is not nil turns that off.
type Framing struct {
	// Range fixes the colour scale of a view of a quantity, from X to Y.
	Range *Point
	// Section is the two ends of the line that the section view cuts along, in metres.
	Section []Point
	Camera  *Camera
	// Walls is "#rrggbb", or "none" to hide the walls.
	Walls string
}

// Camera is where a picture is seen from. Its zero value is the flat picture of the whole domain.
type Camera struct {
	// At a Yaw of 0 the top of the map is farthest. Pitch is the angle down from the horizon; 0 stands for π/2.
	Yaw, Pitch float64
	// A Zoom of 1 fits the domain; 0 stands for 1.
	Zoom float64
	// X and Y are the point looked at, in metres; nil is the middle.
	X, Y *float64
	// Exaggeration scales heights; 0 lets the painter choose.
	Exaggeration float64
}

// MinPitch is the lowest that a camera goes.
const MinPitch = 0.2

// Over returns the framing that a look gives over a scene's. What is off is nil in it.
func (f Framing) Over(scene Framing) Framing {
	f.Range, f.Camera, f.Walls = cmp.Or(f.Range, scene.Range), cmp.Or(f.Camera, scene.Camera), cmp.Or(f.Walls, scene.Walls)
	if f.Section == nil {
		f.Section = scene.Section
	}
	if f.Range != nil && *f.Range == (Point{}) {
		f.Range = nil
	}
	if f.Camera != nil && *f.Camera == (Camera{}) {
		f.Camera = nil
	}
	if len(f.Section) == 0 {
		f.Section = nil
	}
	return f
}

func (f *Framing) keys(c *Codec) {
	f.rangeKey(c)
	f.sectionKey(c)
	f.cameraKey(c)
	if c.null("walls", f.Walls == "") {
		f.Walls = ""
		return
	}
	c.Text("walls", &f.Walls, Optional)
	if _, ok := ParseColor(f.Walls); !ok && f.Walls != "none" && f.Walls != "" {
		c.Expected("walls", `a colour such as "#ff8800", or "none"`, f.Walls)
	}
}

// null reports whether a key is null: in the document while decoding, and otherwise if the struct's value is off.
func (c *Codec) null(key string, off bool) bool {
	if c.mode != decoding {
		if off && c.mode == encoding {
			c.object[key] = nil
		}
		return off
	}
	value, found := c.object[key]
	if found && value == nil {
		c.given(key)
		return true
	}
	return false
}

func (f *Framing) rangeKey(c *Codec) {
	if c.null("range", f.Range == nil || *f.Range == Point{}) {
		if c.mode == decoding {
			f.Range = new(Point)
		}
		return
	}
	c.Point("range", &f.Range, Bounds{Least: -1e30, Most: 1e30})
	if _, given := c.object["range"]; (given || c.mode == checking) && !(float32(f.Range.X) < float32(f.Range.Y)) {
		c.Expected("range", "[min, max], with max above "+Number(f.Range.X), f.Range.Y)
	}
}

func (f *Framing) sectionKey(c *Codec) {
	if c.null("section", len(f.Section) == 0) {
		if c.mode == decoding {
			f.Section = []Point{}
		}
		return
	}
	c.Points("section", &f.Section, 2, 2)
	if len(f.Section) == 2 && f.Section[0] == f.Section[1] {
		c.Expected("section", "two different points", c.object["section"])
	}
}

func (f *Framing) cameraKey(c *Codec) {
	_, given := c.object["camera"]
	if c.mode == decoding && given {
		f.Camera = new(Camera)
	}
	if c.null("camera", f.Camera == nil || *f.Camera == Camera{}) {
		return
	}
	c.Group("camera", func() {
		camera := f.Camera
		// The slack lets 1.571 stand for π/2.
		pitch := Bounds{Least: MinPitch, Most: math.Pi/2 + 1e-3}
		if !c.kind.ThreeD {
			pitch.Least = math.Pi/2 - 1e-3
		}
		c.Number("yaw", &camera.Yaw, AnyAmount, Optional)
		c.Number("pitch", &camera.Pitch, pitch, Optional)
		c.Number("zoom", &camera.Zoom, Bounds{Least: 0.1, Most: 1000}, Optional)
		c.Maybe("x", &camera.X, AnyPlace)
		c.Maybe("y", &camera.Y, AnyPlace)
		c.Number("exaggeration", &camera.Exaggeration, Bounds{Least: 1e-3, Most: 1e4}, Optional)
	})
}

// EncodeCamera returns a camera as a document's value.
func (c *Config) EncodeCamera(camera *Camera) any {
	return c.encode((&Framing{Camera: camera}).cameraKey)["camera"]
}
