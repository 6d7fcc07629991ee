package grid

// Sample interpolates the field at a point. Outside, and for NaN, it gives a value from the border.
func (f *Field) Sample(x, y float32) float32 {
	j, t := split((y-f.Y)/f.Pitch, f.H)
	upper := f.sampleRow(x, j)
	return upper + float32((f.sampleRow(x, min(j+1, f.H-1))-upper)*t)
}

// Nearest returns the sample closest to a point.
func (f *Field) Nearest(x, y float32) float32 {
	j, _ := split((y-f.Y)/f.Pitch+0.5, f.H)
	i, _ := split(x-f.RowX(j)+0.5, f.W)
	return f.At(i, j)
}

func (f *Field) sampleRow(x float32, j int) float32 {
	i, t := split(x-f.RowX(j), f.W)
	row := f.Row(j)
	left := row.Get(i)
	return left + float32((row.Get(min(i+1, f.W-1))-left)*t)
}

// split limits a position to n samples, and returns its whole and fractional parts.
func split(position float32, n int) (int, float32) {
	if !(position > 0) {
		return 0, 0
	}
	if position >= float32(n-1) {
		return n - 1, 0
	}
	whole := int32(position)
	return int(whole), position - float32(whole)
}
