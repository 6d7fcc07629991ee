package sim

import (
	"math"
	"slices"

	"eddy/sim/paint"
	"eddy/sim/spec"
)

// Field is a dense copy of a field, row by row from the top.
type Field struct {
	Width, Height int
	Data          []float32
}

// At returns the value in column i of row j.
func (f Field) At(i, j int) float32 { return f.Data[j*f.Width+i] }

// Read returns a copy of the named field.
func (s *Simulation) Read(name string) (Field, error) { return s.ReadInto(name, nil) }

// ReadInto is [Simulation.Read] into the memory of spare, if that is enough.
func (s *Simulation) ReadInto(name string, spare []float32) (Field, error) {
	if _, err := s.config.Field(name); err != nil {
		return Field{}, err
	}
	f := s.model.Field(name)
	return Field{f.W, f.H, f.Dense(spare)}, nil
}

// Write replaces the named field. Values inside solids are ignored. Before the first step they
// become the scene's starting values; walls and ground become part of the set-up at any time.
func (s *Simulation) Write(name string, values []float32) error {
	if err := s.checkWrite(name, values); err != nil {
		return err
	}
	s.finishStep()
	s.keepingLedger(func() { s.model.Write(name, values) })
	if built := s.builtField(name); built != "" {
		s.keepBuilt(built, s.model.Field(built).Dense(nil))
	} else if s.time == 0 {
		s.config.SetStart(spec.FieldValues{Name: name, Values: slices.Clone(values)})
	}
	return nil
}

func (s *Simulation) checkWrite(name string, values []float32) error {
	described, err := s.config.Field(name)
	if err != nil {
		return err
	}
	f := s.model.Field(name)
	return described.Check(values, f.W, f.H)
}

// builds reports whether a field is the walls or the ground.
func (s *Simulation) builds(name string) bool { return s.builtField(name) != "" }

// writeStart writes the scene's starting values, in the order of the model's table: either those
// of the walls or the ground, or all the others.
func (s *Simulation) writeStart(built bool) error {
	for _, described := range s.config.Kind().Fields {
		for _, start := range s.config.Start {
			if start.Name != described.Name || s.builds(start.Name) != built {
				continue
			}
			values := start.Values
			if values == nil {
				values = s.model.Field(start.Name).Dense(nil)
				if err := start.Expand(values); err != nil {
					return err
				}
			}
			if err := s.checkWrite(start.Name, values); err != nil {
				return err
			}
			s.model.Write(start.Name, values)
		}
	}
	return nil
}

// Probe returns every field's value at a point, in metres, and "speed" if the model has a flow.
// A point outside the domain gives the values at the border.
func (s *Simulation) Probe(x, y float64) (map[string]float64, error) {
	if !finite(x) {
		return nil, spec.Expected("x", "a number", x)
	}
	if !finite(y) {
		return nil, spec.Expected("y", "a number", y)
	}
	values := map[string]float64{}
	width, height := s.config.Extent()
	x, y = min(max(x, 0), width), min(max(y, 0), height)
	for _, described := range s.config.Fields() {
		if described.Solved {
			continue
		}
		f := s.model.Field(described.Name)
		// A field may be finer than the grid, as smoke is.
		perMetre := float64(float32(f.W-1)+2*f.X) / width
		if s.config.Lattice == spec.Hex {
			perMetre = 1 / s.config.CellSize
		}
		if column, row := float32(x*perMetre), float32(y*perMetre); described.Stepped {
			values[described.Name] = float64(f.Nearest(column, row))
		} else {
			values[described.Name] = float64(f.Sample(column, row))
		}
	}
	if flow, ok := s.model.(paint.Flow); ok {
		vx, vy, _ := flow.Velocity(float32(x), float32(y))
		values["speed"] = math.Sqrt(float64(vx)*float64(vx) + float64(vy)*float64(vy))
	}
	return values, nil
}
