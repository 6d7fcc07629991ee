package dem

// ExpandLZW decompresses a TIFF strip or tile of at most size bytes.
// With x/image's LZW a large file takes half as long again to open, and with the geotiff library's longer still.
func ExpandLZW(packed []byte, size int) ([]byte, error) {
	const restart, end, firstFree, mostCodes = 256, 257, 258, 4096
	// A code stands for the output from its own start up to and including the next code's.
	var starts [mostCodes + 1]int32
	out := make([]byte, 0, min(size, 2*len(packed)))
	free, width, bits, held := firstFree, 9, 0, 0
	for _, next := range packed {
		bits, held = bits<<8|int(next), held+8
		if held < width {
			continue
		}
		held -= width
		code := bits >> held & (1<<width - 1)
		switch {
		case code == end || len(out) >= size:
			return out[:min(len(out), size)], nil
		case code == restart:
			free, width = firstFree, 9
			continue
		case code >= free:
			return nil, refuse("the GeoTIFF file is damaged: it has an unknown LZW code")
		case free <= mostCodes:
			starts[free] = int32(len(out))
			free++
		}
		if free == 1<<width && width < 12 {
			width++
		}
		if code < restart {
			out = append(out, byte(code))
			continue
		}
		// The last of these may be the first that this loop writes.
		for from := starts[code]; from <= starts[code+1]; from++ {
			out = append(out, out[from])
		}
	}
	return out[:min(len(out), size)], nil
}
