package spec

import (
	"encoding/base64"
	"math"
	"strconv"

	"eddy/sim/internal/grid"
)

// FieldValues are the starting values of one field.
type FieldValues struct {
	Name string
	// Values is a dense array. If it is nil, Text holds the values in compact form.
	Values []float32
	Text   string
	// Base, if not nil, is the field as the model makes it. Values that equal it are not stored.
	Base []float32
}

// SetStart sets or replaces the starting values of one field.
func (c *Config) SetStart(values FieldValues) {
	for i := range c.Start {
		if c.Start[i].Name == values.Name {
			c.Start[i] = values
			return
		}
	}
	c.Start = append(c.Start, values)
}

// Fields lists the fields that the scene has.
func (c *Config) Fields() []Field {
	var fields []Field
	for _, f := range c.Kind().Fields {
		if !f.HexOnly || c.Lattice == Hex {
			fields = append(fields, f)
		}
	}
	return fields
}

// NormalOf returns the way that a field's faces look, or 0 if the scene has no such faces.
func (c *Config) NormalOf(f *Field) Point {
	if c.Lattice == Hex && f.HexNormal != (Point{}) {
		return f.HexNormal
	}
	return f.Normal
}

// FieldNames lists the names of the fields that the scene has.
func (c *Config) FieldNames() []string {
	var names []string
	for _, f := range c.Fields() {
		names = append(names, f.Name)
	}
	return names
}

// Field returns the named field's description.
func (c *Config) Field(name string) (*Field, error) {
	for i, f := range c.Kind().Fields {
		if f.Name == name && (!f.HexOnly || c.Lattice == Hex) {
			return &c.Kind().Fields[i], nil
		}
	}
	return nil, Expected("field", OneOf(c.FieldNames()), name)
}

// Check refuses values that do not fit a field of width × height samples.
func (f *Field) Check(values []float32, width, height int) error {
	if len(values) != width*height {
		shape := strconv.Itoa(width) + " × " + strconv.Itoa(height)
		return Expected(f.Name, strconv.Itoa(width*height)+" values ("+shape+")", float64(len(values)))
	}
	if i := grid.FirstOutside(values, f.Least, f.Most); i >= 0 {
		valid := Bounds{Least: float64(f.Least), Most: float64(f.Most)}
		return Expected(f.Name+"["+strconv.Itoa(i)+"]", valid.String(), float64(values[i]))
	}
	return nil
}

// DecodeFloats reads an array of numbers.
func DecodeFloats(key string, value any) ([]float32, error) {
	if floats, ok := value.([]float32); ok {
		return floats, nil
	}
	if bytes, ok := value.([]byte); ok && len(bytes) <= 2*MaxCells {
		floats := make([]float32, len(bytes))
		for i, b := range bytes {
			floats[i] = float32(b)
		}
		return floats, nil
	}
	items, ok := value.([]any)
	if !ok {
		return nil, Expected(key, "an array of numbers", value)
	}
	floats := make([]float32, len(items))
	for i, item := range items {
		x, ok := item.(float64)
		if !ok {
			return nil, Expected(key+"["+strconv.Itoa(i)+"]", "a number", item)
		}
		floats[i] = float32(x)
	}
	return floats, nil
}

func (c *Config) fieldKeys(walk *Codec) {
	if walk.mode == decoding {
		for _, name := range c.FieldNames() {
			value, found := walk.given(name)
			if text, ok := value.(string); ok {
				c.SetStart(FieldValues{Name: name, Text: text})
			} else if found {
				values, err := DecodeFloats(walk.pathTo(name), value)
				walk.Fail(err)
				c.SetStart(FieldValues{Name: name, Values: values})
			}
		}
	}
	for _, f := range c.Start {
		if _, err := c.Field(f.Name); err != nil {
			walk.Fail(err)
		}
		if walk.mode == encoding && f.Values != nil {
			walk.object[f.Name] = Compact(f.Values, f.Base)
		} else if walk.mode == encoding {
			walk.object[f.Name] = f.Text
		}
	}
}

// The compact form is base64 of a series of runs. Each starts with a LEB128 number, 4·count + kind.
const (
	// runKeep leaves count values as the scene makes them, so an edit of generated ground is short.
	runKeep = iota
	// runRepeat is followed by one little-endian float32, which stands count times.
	runRepeat
	// runLiteral is followed by count little-endian float32s.
	runLiteral
)

// Compact writes values in the compact text form, leaving out those that equal base, which may be nil.
func Compact(values, base []float32) string {
	same := func(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) }
	kindAt := func(i int) int {
		switch {
		case base != nil && same(values[i], base[i]):
			return runKeep
		case i+1 < len(values) && same(values[i], values[i+1]):
			return runRepeat
		}
		return runLiteral
	}
	var out []byte
	for start := 0; start < len(values); {
		kind, end := kindAt(start), start+1
		for end < len(values) && (kind == runRepeat && same(values[end], values[start]) || kind != runRepeat && kindAt(end) == kind) {
			end++
		}
		head := 4*(end-start) + kind
		for ; head >= 128; head >>= 7 {
			out = append(out, byte(head|128))
		}
		out = append(out, byte(head))
		for _, x := range values[start:][:storedIn(kind, end-start)] {
			bits := math.Float32bits(x)
			out = append(out, byte(bits), byte(bits>>8), byte(bits>>16), byte(bits>>24))
		}
		start = end
	}
	return base64.StdEncoding.EncodeToString(out)
}

// storedIn returns how many floats follow the head of a run.
func storedIn(kind, count int) int {
	return [...]int{runKeep: 0, runRepeat: 1, runLiteral: count}[kind]
}

// Expand applies the compact text to values, which hold the field as the scene makes it.
func (f *FieldValues) Expand(values []float32) error {
	problem := "the text is damaged, or is for a grid of another size than " + strconv.Itoa(len(values)) + " values"
	damaged := &Error{"fields." + f.Name, problem}
	in, err := base64.StdEncoding.DecodeString(f.Text)
	if err != nil {
		return damaged
	}
	for len(in) > 0 {
		head, more := 0, true
		for shift := 0; more && len(in) > 0 && shift < 28; shift += 7 {
			head, more, in = head|int(in[0]&127)<<shift, in[0] >= 128, in[1:]
		}
		kind, count := head%4, head/4
		if more || kind > runLiteral || count > len(values) || 4*storedIn(kind, count) > len(in) {
			return damaged
		}
		for i := 0; i < count && kind != runKeep; i++ {
			b := in[4*min(i, storedIn(kind, count)-1):]
			values[i] = math.Float32frombits(uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24)
		}
		values, in = values[count:], in[4*storedIn(kind, count):]
	}
	if len(values) > 0 {
		return damaged
	}
	return nil
}
