package paint

import (
	"cmp"
	"math"

	"eddy/sim/spec"
)

// Block is the heights, in metres, that a camera frames.
type Block struct {
	// Bottom is the block's underside, Rim the highest point of its border, and Top the highest of all.
	Bottom, Rim, Top float64
	// Pivot is the height of the point looked at.
	Pivot float64
}

// Camera is a view camera: a pinhole whose picture plane stays upright, as in an architect's photograph.
// So a plumb line is a column of pixels, and each column shows one upright slice of the domain.
// With u to the right, v away from the eye and h up, all from the point looked at and in pixels there:
//
//	w = 1 + convergence · v,  x = centreX + u / w,  y = centreY − (v · sin pitch + h · cos pitch) / w
//
// The convergence fades as the pitch nears π/2, which leaves the flat picture.
type Camera struct {
	// Flat is the same picture from straight above, with no yaw.
	Flat Viewport
	// X, Y and Z are the point looked at, in metres.
	X, Y, Z float64
	// Scale is the pixels per metre there, and Exaggeration multiplies it for heights.
	Scale, Exaggeration float64
	SinYaw, CosYaw      float64
	SinPitch, CosPitch  float64
	CentreX, CentreY    float64
	Convergence         float64
}

const (
	// perspective is the domain's diagonal over the eye's distance. Under 1, the eye is never above the domain.
	perspective = 0.72
	// fitMargin is the share of a tilted picture that is left around the block.
	fitMargin = 0.06
)

// Tilted reports whether a camera, which may be nil, looks from the side at all.
func Tilted(c *spec.Camera) bool { return c != nil && c.Pitch != 0 && c.Pitch < math.Pi/2-1e-3 }

// Aim returns the camera that a look asks for. Whole is the picture with the domain stretched to fill it.
func Aim(asked *spec.Camera, whole Viewport, block Block) Camera {
	var given spec.Camera
	if asked != nil {
		given = *asked
	}
	c := Camera{X: whole.Width / 2, Y: whole.Height / 2, Z: block.Pivot, Exaggeration: cmp.Or(given.Exaggeration, 1), SinPitch: 1}
	c.SinYaw, c.CosYaw = math.Sincos(math.Remainder(given.Yaw, 2*math.Pi))
	c.Flat, c.CentreX, c.CentreY = whole, float64(whole.W)/2, float64(whole.H)/2
	// A picture whose height is the domain's, but for rounding, is filled.
	if scale := min(whole.Scale(), whole.Down/whole.Height); math.Abs(whole.Scale()*whole.Height-whole.Down) > 0.5 && whole.H > 1 {
		c.Flat.Across, c.Flat.Down = scale*whole.Width, scale*whole.Height
	}
	c.Scale = c.Flat.Scale()
	zoom := cmp.Or(given.Zoom, 1)
	switch {
	case Tilted(asked):
		c.SinPitch, c.CosPitch = math.Sincos(given.Pitch)
		fallthrough
	case c.Turned():
		c.fit(block, zoom)
	default:
		c.SinPitch = c.Flat.Down / whole.Height / c.Scale
	}
	if given.X != nil {
		c.X = min(max(*given.X, 0), whole.Width)
	}
	if given.Y != nil {
		c.Y = min(max(*given.Y, 0), whole.Height)
	}
	c.Scale *= zoom
	c.Convergence = perspective * c.CosPitch / (math.Hypot(whole.Width, whole.Height) * c.Scale)
	c.Flat.Across, c.Flat.Down = c.Flat.Across*zoom, c.Flat.Down*zoom
	c.Flat.Left, c.Flat.Top = float64(whole.W)/2-c.Flat.Across*(c.X/whole.Width), float64(whole.H)/2-c.Flat.Down*(c.Y/whole.Height)
	return c
}

// SideView returns the camera of a section: the line from one point to another fills the picture from left to right,
// and the heights from low to high fill it upward.
func SideView(whole Viewport, from, to spec.Point, low, high float64) Camera {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	c := Camera{Flat: whole, X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2, Z: (low + high) / 2, CosPitch: 1}
	c.CosYaw, c.SinYaw, c.CentreX, c.CentreY = (to.X-from.X)/length, (to.Y-from.Y)/length, float64(whole.W)/2, float64(whole.H)/2
	c.Scale = float64(whole.W) / length
	c.Exaggeration = float64(whole.H) / (high - low) / c.Scale
	return c
}

// Turned reports whether the camera has a yaw.
func (c *Camera) Turned() bool { return math.Abs(c.SinYaw) > 1e-6 || c.CosYaw < 0 }

// fit scales and shifts a camera that looks at the middle, so that the block fills the picture.
// The shift fades with the zoom, which brings the point looked at to the centre.
func (c *Camera) fit(block Block, zoom float64) {
	width, height := c.Flat.Width, c.Flat.Height
	c.Scale, c.CentreX, c.CentreY, c.Convergence = 1, 0, 0, perspective*c.CosPitch/math.Hypot(width, height)
	_, top, _ := c.Project(c.X, c.Y, block.Top)
	var left, right, bottom float64
	for corner := range 8 {
		x, y, _ := c.Project(width*float64(corner&1), height*float64(corner>>1&1), [...]float64{block.Bottom, block.Rim}[corner>>2])
		left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
	}
	w, h := float64(c.Flat.W), float64(c.Flat.H)
	c.Scale = (1 - fitMargin*c.CosPitch) * min(w/(right-left), h/(bottom-top))
	shift := c.Scale * min(zoom, 1/(zoom*zoom)) / 2
	c.CentreX, c.CentreY = w/2-shift*(left+right), h/2-shift*(top+bottom)
}

// Rise returns the pixels that a metre of height climbs the picture, at the point looked at.
func (c *Camera) Rise() float64 { return c.Scale * c.Exaggeration * c.CosPitch }

// Matrix returns the projection as three rows that take (x, y, z, 1) in metres to (px · w, py · w, w).
func (c *Camera) Matrix() (m [3][4]float64) {
	u := [4]float64{c.Scale * c.CosYaw, c.Scale * c.SinYaw}
	v := [4]float64{c.Scale * c.SinYaw, -c.Scale * c.CosYaw}
	u[3], v[3] = -u[0]*c.X-u[1]*c.Y, -v[0]*c.X-v[1]*c.Y
	rise, one := [4]float64{2: c.Rise(), 3: -c.Rise() * c.Z}, [4]float64{3: 1}
	for i := range one {
		w := one[i] + c.Convergence*v[i]
		m[0][i], m[1][i], m[2][i] = c.CentreX*w+u[i], c.CentreY*w-c.SinPitch*v[i]-rise[i], w
	}
	return m
}

// Project returns the place of a point in the picture, and its depth v.
func (c *Camera) Project(x, y, z float64) (px, py, depth float64) {
	x, y = (x-c.X)*c.Scale, (y-c.Y)*c.Scale
	u, v := x*c.CosYaw+y*c.SinYaw, x*c.SinYaw-y*c.CosYaw
	w := max(1+c.Convergence*v, 1e-3)
	return c.CentreX + u/w, c.CentreY - (v*c.SinPitch+(z-c.Z)*c.Rise())/w, v
}

// Ground returns the point of the map that a column of the picture shows at a depth.
func (c *Camera) Ground(px, depth float64) (x, y float64) {
	u := (px - c.CentreX) * (1 + c.Convergence*depth)
	return c.X + (u*c.CosYaw+depth*c.SinYaw)/c.Scale, c.Y + (u*c.SinYaw-depth*c.CosYaw)/c.Scale
}

// Depth returns the depth at which a row of the picture shows the level z, and false if it is beyond the horizon.
func (c *Camera) Depth(py, z float64) (depth float64, ok bool) {
	up := c.CentreY - py
	depth = (up - (z-c.Z)*c.Rise()) / (c.SinPitch - up*c.Convergence)
	return depth, 1+c.Convergence*depth > 1e-6 && !math.IsInf(depth, 0)
}

// Level returns the height that a row of a tilted picture shows at a depth.
func (c *Camera) Level(py, depth float64) float64 {
	return c.Z + ((c.CentreY-py)*(1+c.Convergence*depth)-depth*c.SinPitch)/c.Rise()
}

// Eye returns the place of a tilted camera's pinhole, in metres.
func (c *Camera) Eye() (x, y, z float64) {
	x, y = c.Ground(c.CentreX, -1/c.Convergence)
	return x, y, c.Level(c.CentreY, -1/c.Convergence)
}

// Slice is where a column of the picture crosses a rectangle of the map.
type Slice struct {
	// Near and Far are depths. A column that misses has Near ≥ Far.
	Near, Far float64
	// Enters and Leaves are the sides that it crosses there.
	Enters, Leaves spec.Side
}

// Slice cuts a column with a rectangle in metres.
func (c *Camera) Slice(px, left, top, right, bottom float64) Slice {
	x, y := c.Ground(px, 0)
	toX, toY := c.Ground(px, 1)
	s := Slice{Near: math.Inf(-1), Far: math.Inf(1)}
	s.clip(x, toX-x, left, right, spec.Left, spec.Right)
	s.clip(y, toY-y, top, bottom, spec.Top, spec.Bottom)
	return s
}

func (s *Slice) clip(start, step, low, high float64, lowSide, highSide spec.Side) {
	if step < 0 {
		low, high, lowSide, highSide = high, low, highSide, lowSide
	} else if step == 0 {
		step = 1e-100
	}
	if near := (low - start) / step; near > s.Near {
		s.Near, s.Enters = near, lowSide
	}
	if far := (high - start) / step; far < s.Far {
		s.Far, s.Leaves = far, highSide
	}
}
