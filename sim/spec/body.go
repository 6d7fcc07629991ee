package spec

import "math"

// Body is a solid that pushes the fluid. Lengths are in metres and angles in radians.
type Body struct {
	// Shape is "box", "round" or, outside the pool, "polygon" or "path".
	Shape string
	// X and Y are its centre.
	X, Y float64
	// Z is the height of its centre above the pool's floor; nil starts it on the surface.
	Z *float64
	// Angle turns it from +x toward +y, which is clockwise on the screen.
	Angle float64
	// Tilt leans it in the pool: X raises its +x end and Y its +y end.
	Tilt *Point
	// Size is a box's sides, or in its first entry a round body's diameter or a path's width.
	Size [3]float64
	// Points are a polygon's corners, measured from X and Y.
	Points []Point
	// D is a path's SVG path data. Its holes follow the even-odd rule.
	D string
	// Spin is how fast the surface of a round body turns in smoke, in rad/s and in the sense of Angle.
	Spin float64
	// Speed, in the pool, drives it along its own x axis, in m/s.
	Speed float64
	// Density is in kg/m³; 0 takes [DefaultDensity].
	Density float64
	// Fixed keeps it where it is put.
	Fixed bool
	// Color is "#rrggbb"; "" lets the painter choose.
	Color string
}

// Sides returns a body's size along its three axes.
func (b *Body) Sides() [3]float64 {
	if b.Shape == "round" {
		return [3]float64{b.Size[0], b.Size[0], b.Size[0]}
	}
	return b.Size
}

// Reach returns how far a body extends from its centre, in the plane of the picture.
func (b *Body) Reach() float64 {
	reach := math.Hypot(b.Size[0], b.Size[1]) / 2
	if b.Shape != "box" {
		reach = b.Size[0] / 2
	}
	for _, p := range b.Points {
		reach = max(reach, math.Hypot(p.X, p.Y))
	}
	return reach
}

// DefaultDensity is that of a body that states none, in kg/m³: about that of pine.
const DefaultDensity = 500

// Move is a change to a body. What is nil stays as it is.
type Move struct {
	X, Y, Z, Angle, Density *float64
	// Held keeps the body at the place given, until a move with Held false lets it go.
	// A move that gives a place and leaves Held out holds it.
	Held *bool
}

// Vector is a quantity along x, y and z.
type Vector struct{ X, Y, Z float64 }

// BodyState is where a body is now, and what the fluid does to it.
type BodyState struct {
	Centre, Velocity Vector
	// Force is the fluid's: in N in the pool, and in smoke per metre of depth for a density of 1 kg/m³.
	Force Vector
	// Torque is the fluid's about the vertical, in the sense of Angle.
	Torque float64
	Angle  float64
	Tilt   Point
	Held   bool
}

func (b *Body) keys(c *Codec) {
	c.Choice("shape", &b.Shape, c.kind.Shapes, Required)
	place := Required
	if b.Shape == "polygon" {
		place = Defaulted
	}
	c.Number("x", &b.X, AnyPlace, place)
	c.Number("y", &b.Y, AnyPlace, place)
	c.Maybe("z", &b.Z, AnyPlace)
	c.Number("angle", &b.Angle, AnyAmount, Optional)
	c.Number("density", &b.Density, AnyDensity, Optional)
	c.Flag("fixed", &b.Fixed, Optional)
	c.Color("color", &b.Color)
	if c.kind.BodyKeys != nil {
		c.kind.BodyKeys(c, b)
	}
	switch b.Shape {
	case "polygon":
		c.Points("points", &b.Points, 3, MaxCorners)
		if b.Points == nil {
			c.Expected("points", "the polygon's corners", nil)
		}
	case "box":
		b.sidesKey(c)
	default:
		c.Number("size", &b.Size[0], AnyLength, Required)
	}
}

func (b *Body) sidesKey(c *Codec) {
	sides, form := b.Size[:2], "[x, y]"
	if c.kind.ThreeD {
		sides, form = b.Size[:], "[x, y, z]"
	}
	if value, _ := c.given("size"); c.mode == decoding && !numbers(value, sides) {
		c.Expected("size", "the box's sides as "+form, value)
	}
	var items []any
	for _, side := range sides {
		items = append(items, side)
		if !AnyLength.Holds(side) {
			c.Expected("size", "sides that are each "+AnyLength.String(), side)
		}
	}
	if c.mode == encoding {
		c.object["size"] = items
	}
}

// LongText is a required key whose value is text of at most so many bytes.
func (c *Codec) LongText(key string, text *string, most int) {
	if check, wrong := exchange(c, key, text, Required); wrong || check && len(*text) > most {
		c.refuse(key, "text of at most "+Number(float64(most))+" bytes", *text)
	}
}

func (m *Move) keys(c *Codec) {
	c.Maybe("x", &m.X, AnyPlace)
	c.Maybe("y", &m.Y, AnyPlace)
	c.Maybe("z", &m.Z, AnyPlace)
	c.Maybe("angle", &m.Angle, AnyAmount)
	c.Maybe("density", &m.Density, AnyDensity)
	if _, found := c.given("held"); found {
		m.Held = new(bool)
		c.known = c.known[:len(c.known)-1]
		c.Flag("held", m.Held, Required)
	}
}

// DecodeBody reads a body.
func (c *Config) DecodeBody(value any) (b Body, err error) {
	err = c.decode("body", value, b.keys)
	return b, err
}

// DecodeMove reads a change to a body.
func (c *Config) DecodeMove(value any) (m Move, err error) {
	err = c.decode("move", value, m.keys)
	return m, err
}

// CheckMove refuses a move with a number out of bounds.
func (c *Config) CheckMove(m *Move) error {
	walk := Codec{kind: c.Kind(), path: "move"}
	m.keys(&walk)
	return walk.err
}

// EncodeBody returns a body as a document's object.
func (c *Config) EncodeBody(b Body) map[string]any { return c.encode(b.keys) }
