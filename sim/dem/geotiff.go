package dem

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"eddy/sim/spec"
)

// GeoKey is a part of a coordinate system, as the GeoTIFF standard numbers it. Its value is Text, or Doubles, or else Short.
type GeoKey struct {
	ID, Short uint16
	Doubles   []float64
	Text      string
}

// The types of a TIFF field.
const tiffASCII, tiffShort, tiffLong, tiffDouble = 2, 3, 4, 12

// The tags that hold the values of GeoKeys.
const geoDoubleParams, geoASCIIParams = 34736, 34737

type tiffField struct {
	tag, kind uint16
	count     int
	value     []byte
}

var little = binary.LittleEndian

func shorts(tag uint16, values ...uint16) tiffField {
	field := tiffField{tag: tag, kind: tiffShort, count: len(values)}
	for _, value := range values {
		field.value = little.AppendUint16(field.value, value)
	}
	return field
}

func doubles(tag uint16, values ...float64) tiffField {
	field := tiffField{tag: tag, kind: tiffDouble, count: len(values)}
	for _, value := range values {
		field.value = little.AppendUint64(field.value, math.Float64bits(value))
	}
	return field
}

func long(tag uint16, value int) tiffField {
	return tiffField{tag, tiffLong, 1, little.AppendUint32(nil, uint32(value))}
}

func ascii(tag uint16, text string) tiffField {
	return tiffField{tag, tiffASCII, len(text) + 1, append([]byte(text), 0)}
}

// WriteGeoTIFF returns a field as one strip of 32-bit floats at a place on the map. NaN is written as no data.
// The geotiff library's writer has room for no long coordinate system, and puts a grid that has none on WGS 84.
func WriteGeoTIFF(width, height int, values []float32, place *spec.Place, keys []GeoKey) []byte {
	const headerSize = 8
	file := little.AppendUint32([]byte("II*\x00"), uint32(headerSize+4*len(values)))
	for _, value := range values {
		file = little.AppendUint32(file, math.Float32bits(marked(value)))
	}
	fields := append([]tiffField{
		long(256, width), long(257, height),
		shorts(258, 32),          // BitsPerSample
		shorts(259, 1),           // Compression: none
		shorts(262, 1),           // PhotometricInterpretation: black is zero
		long(273, headerSize),    // StripOffsets
		shorts(277, 1),           // SamplesPerPixel
		long(278, height),        // RowsPerStrip
		long(279, 4*len(values)), // StripByteCounts
		shorts(339, 3),           // SampleFormat: float
		doubles(33550, place.Width/float64(width), place.Height/float64(height), 0), // ModelPixelScale
		doubles(33922, 0, 0, 0, place.Left, place.Bottom+place.Height, 0),           // ModelTiepoint
	}, geoFields(keys)...)
	return appendDirectory(file, append(fields, ascii(42113, strconv.Itoa(exportedMark)))) // GDAL_NODATA
}

// geoFields returns the GeoKeyDirectory, and the fields that its entries point into.
func geoFields(keys []GeoKey) []tiffField {
	if len(keys) == 0 {
		return nil
	}
	slices.SortFunc(keys, func(a, b GeoKey) int { return cmp.Compare(a.ID, b.ID) })
	directory, numbers, text := []uint16{1, 1, 0, uint16(len(keys))}, []float64{}, ""
	for _, key := range keys {
		switch {
		case key.Text != "":
			directory = append(directory, key.ID, geoASCIIParams, uint16(len(key.Text)+1), uint16(len(text)))
			text += key.Text + "|"
		case len(key.Doubles) > 0:
			directory = append(directory, key.ID, geoDoubleParams, uint16(len(key.Doubles)), uint16(len(numbers)))
			numbers = append(numbers, key.Doubles...)
		default:
			directory = append(directory, key.ID, 0, 1, key.Short)
		}
	}
	fields := []tiffField{shorts(34735, directory...)}
	if len(numbers) > 0 {
		fields = append(fields, doubles(geoDoubleParams, numbers...))
	}
	if text != "" {
		fields = append(fields, ascii(geoASCIIParams, text))
	}
	return fields
}

// appendDirectory ends a file with its only directory, and then the values that are too long for their entries.
func appendDirectory(file []byte, fields []tiffField) []byte {
	const entrySize, inlineSize = 12, 4
	file = little.AppendUint16(file, uint16(len(fields)))
	valuesAt := len(file) + entrySize*len(fields) + 4
	var values []byte
	for _, field := range fields {
		file = little.AppendUint16(little.AppendUint16(file, field.tag), field.kind)
		file = little.AppendUint32(file, uint32(field.count))
		if len(field.value) <= inlineSize {
			file = append(append(file, field.value...), make([]byte, inlineSize-len(field.value))...)
			continue
		}
		file = little.AppendUint32(file, uint32(valuesAt+len(values)))
		// Each value starts on an even byte.
		values = append(append(values, field.value...), make([]byte, len(field.value)%2)...)
	}
	return append(little.AppendUint32(file, 0), values...)
}
