package heightmap

import "math"

// HillyCell returns a cell size for land that does not give one: that which makes it as steep as hills are.
func HillyCell(relief float64, cells int) float64 {
	if relief < 1e-3 {
		return 1
	}
	return 8 * relief / math.Sqrt(float64(cells))
}

// TwoDigits keeps two digits of a positive number, so that a control shows it whole.
func TwoDigits(x float64) float64 {
	for power := -9; power < 12; power++ {
		if scale := math.Pow10(-power); x*scale < 99.5 {
			return math.Round(x*scale) * math.Pow10(max(power, 0)) / math.Pow10(max(-power, 0))
		}
	}
	return x
}
