package paint

// cut rounds down into [0, n]. NaN gives 0.
func cut(place float64, n int) int {
	if !(place > 0) {
		return 0
	}
	if place >= float64(n) {
		return n
	}
	return int(place)
}
