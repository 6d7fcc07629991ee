// Package grid holds fields of floats on a lattice, and the brush that paints on them.
// Lengths here are in cells.
package grid

import "eddy/sim/internal/lanes"

// Ghost is the number of spare rows above and below a field. Each row also has at least
// [lanes.Width] spare floats on its left, and as many beyond its last vector.
const Ghost = 2

// Shape is a grid's size in cells. All fields of one shape have the same stride and length,
// so one index means the same place in each.
type Shape struct{ W, H int }

// Cells returns a field of zeros at the cells' centres.
func (s Shape) Cells() *Field { return s.field(s.W, s.H, 0.5, 0.5) }

// FacesX returns a field of zeros on the cells' left faces, and the last column's right ones.
func (s Shape) FacesX() *Field { return s.field(s.W+1, s.H, 0, 0.5) }

// FacesY returns a field of zeros on the cells' top faces, and the last row's bottom ones.
func (s Shape) FacesY() *Field { return s.field(s.W, s.H+1, 0.5, 0) }

// Corners returns a field of zeros at the cells' corners.
func (s Shape) Corners() *Field { return s.field(s.W+1, s.H+1, 0, 0) }

// Stride is the distance in floats from one row to the next.
func (s Shape) Stride() int { return lanes.RoundUp(s.W+1) + 2*lanes.Width }

func (s Shape) field(w, h int, x, y float32) *Field {
	data := make([]float32, s.Stride()*(s.H+1+2*Ghost))
	return &Field{W: w, H: h, Stride: s.Stride(), X: x, Y: y, Pitch: 1, Data: data}
}

// Field is W × H samples in padded rows. It knows where they lie, so one sampler serves every stagger.
type Field struct {
	W, H, Stride int
	// X and Y are the position of sample (0, 0).
	X, Y float32
	// Pitch is the distance between rows, and OddShift moves odd rows to the right:
	// 1 and 0 on a square lattice, √3/2 and ½ on a hexagonal one.
	Pitch, OddShift float32
	Data            []float32
}

// Index returns the place of sample (i, j) in Data.
func (f *Field) Index(i, j int) int { return (j+Ghost)*f.Stride + i + lanes.Width }

// At returns sample (i, j).
func (f *Field) At(i, j int) float32 { return f.Data[f.Index(i, j)] }

// Set replaces sample (i, j).
func (f *Field) Set(i, j int, value float32) { f.Data[f.Index(i, j)] = value }

// Row returns row j for a kernel.
func (f *Field) Row(j int) lanes.Row { return lanes.RowAt(f.Data, f.Index(0, j)) }

// Line returns the W samples of row j.
func (f *Field) Line(j int) []float32 { return f.Data[f.Index(0, j):][:f.W] }

// RowX returns the position of the first sample of row j.
func (f *Field) RowX(j int) float32 { return f.X + float32(j&1)*f.OddShift }

// RowY returns the position of row j.
func (f *Field) RowY(j int) float32 { return f.Y + float32(float32(j)*f.Pitch) }

// Like returns a field of zeros with the same samples.
func (f *Field) Like() *Field {
	twin := *f
	twin.Data = make([]float32, len(f.Data))
	return &twin
}

// Dense returns a copy of the samples with no padding, reusing the memory of spare if it is enough.
func (f *Field) Dense(spare []float32) []float32 {
	if cap(spare) < f.W*f.H {
		spare = make([]float32, f.W*f.H)
	}
	for j := range f.H {
		copy(spare[j*f.W:(j+1)*f.W], f.Line(j))
	}
	return spare[:f.W*f.H]
}

// Load replaces the samples from a dense array.
func (f *Field) Load(dense []float32) {
	for j := range f.H {
		copy(f.Line(j), dense[j*f.W:])
	}
}

// Fill sets every sample, and leaves the padding alone.
func (f *Field) Fill(value float32) {
	first := f.Line(0)
	for i := range first {
		first[i] = value
	}
	for j := 1; j < f.H; j++ {
		copy(f.Line(j), first)
	}
}

// Extend copies the outermost samples into the ring of ghosts around them.
func (f *Field) Extend() {
	for j := range f.H {
		row := f.Row(j)
		row.Set(-1, row.Get(0))
		row.Set(f.W, row.Get(f.W-1))
	}
	copy(f.Data[f.Index(-1, -1):], f.Data[f.Index(-1, 0):][:f.W+2])
	copy(f.Data[f.Index(-1, f.H):], f.Data[f.Index(-1, f.H-1):][:f.W+2])
}
