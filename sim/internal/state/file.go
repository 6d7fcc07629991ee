package state

import (
	"errors"
	"hash/crc32"
	"math"
	"strconv"

	"eddy/sim/internal/lanes"
	"eddy/sim/spec"
)

// A file is the magic word, the format's version, one tagged value, and a CRC-32 of all before it.
// Numbers are little-endian, and every count takes four bytes.
const magic = "EDDY"

const (
	tagNull = iota
	tagFalse
	tagTrue
	tagNumber
	tagText
	tagFloats
	tagList
	tagObject
)

// Marshal writes a tree of plain values as a file. Equal trees give equal bytes.
func Marshal(tree map[string]any) []byte {
	out := make([]byte, 0, sizeHint(tree))
	out = appendValue(appendUint(append(out, magic...), spec.Version, 4), tree)
	return appendUint(out, uint64(crc32.ChecksumIEEE(out)), 4)
}

// sizeHint is roughly the size of the file, so that a large one is not grown by copying.
func sizeHint(value any) int {
	size := 256
	switch v := value.(type) {
	case string:
		size += len(v)
	case []float32:
		size += 4 * len(v)
	case []any:
		size += 256 * len(v)
	case map[string]any:
		for _, item := range v {
			size += sizeHint(item)
		}
	}
	return size
}

func appendUint(out []byte, n uint64, size int) []byte {
	for i := range size {
		out = append(out, byte(n>>(8*i)))
	}
	return out
}

func appendCount(out []byte, tag byte, n int) []byte {
	return appendUint(append(out, tag), uint64(n), 4)
}

func appendValue(out []byte, value any) []byte {
	switch v := value.(type) {
	case bool:
		if v {
			return append(out, tagTrue)
		}
		return append(out, tagFalse)
	case float64:
		return appendUint(append(out, tagNumber), math.Float64bits(v), 8)
	case string:
		return append(appendCount(out, tagText, len(v)), v...)
	case []float32:
		return append(appendCount(out, tagFloats, len(v)), lanes.Bytes(v)...)
	case []any:
		out = appendCount(out, tagList, len(v))
		for _, item := range v {
			out = appendValue(out, item)
		}
		return out
	case map[string]any:
		out = appendCount(out, tagObject, len(v))
		for _, key := range spec.SortedKeys(v) {
			out = appendValue(appendValue(out, key), v[key])
		}
		return out
	}
	return append(out, tagNull)
}

// ErrDamaged is the error for a file that is cut off or changed.
var ErrDamaged = errors.New("state: the saved state is cut off or damaged")

// Unmarshal reads a file that [Marshal] wrote.
func Unmarshal(file []byte) (map[string]any, error) {
	if len(file) < len(magic) || string(file[:len(magic)]) != magic {
		return nil, errors.New("state: this is not a state that Eddy saved")
	}
	r := reader{rest: file[len(magic):]}
	version := r.uint(4)
	if r.failed || len(r.rest) < 4 {
		return nil, ErrDamaged
	}
	if version > spec.Version {
		return nil, errors.New("state: " + spec.NewerFormat(strconv.FormatUint(version, 10)))
	}
	body := file[:len(file)-4]
	if sum := (&reader{rest: file[len(body):]}).uint(4); uint32(sum) != crc32.ChecksumIEEE(body) {
		return nil, ErrDamaged
	}
	tree, ok := r.value(0).(map[string]any)
	if !ok || r.failed || len(r.rest) != 4 {
		return nil, ErrDamaged
	}
	return tree, nil
}

// reader allocates only for bytes that are really there, whatever a count claims.
type reader struct {
	rest   []byte
	values int
	failed bool
}

func (r *reader) take(n uint64) []byte {
	if n > uint64(len(r.rest)) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) uint(size uint64) (n uint64) {
	for i, b := range r.take(size) {
		n |= uint64(b) << (8 * i)
	}
	return n
}

func (r *reader) value(depth int) any {
	// A state holds a scene document and the model's own entries.
	r.values++
	if depth > 2*spec.MaxNesting || r.values > 2*spec.MaxValues {
		r.failed = true
		return nil
	}
	switch tag := r.uint(1); tag {
	case tagNull:
	case tagFalse, tagTrue:
		return tag == tagTrue
	case tagNumber:
		return math.Float64frombits(r.uint(8))
	case tagText:
		return string(r.take(r.uint(4)))
	case tagFloats:
		bytes := r.take(4 * r.uint(4))
		floats := make([]float32, len(bytes)/4)
		copy(lanes.Bytes(floats), bytes)
		return floats
	case tagList:
		list := []any{}
		for n := r.uint(4); n > 0 && !r.failed; n-- {
			list = append(list, r.value(depth+1))
		}
		return list
	case tagObject:
		object := map[string]any{}
		for n := r.uint(4); n > 0 && !r.failed; n-- {
			key, _ := r.value(depth + 1).(string)
			object[key] = r.value(depth + 1)
		}
		return object
	default:
		r.failed = true
	}
	return nil
}
