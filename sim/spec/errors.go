package spec

import (
	"math"
	"strconv"
)

// Error is a refused input. It names the key and says what the key accepts.
type Error struct{ Key, Problem string }

// Error returns "key: problem".
func (e *Error) Error() string { return e.Key + ": " + e.Problem }

// Expected returns the error for a key that accepts one thing and was given another.
func Expected(key, accepted string, got any) error {
	return &Error{key, "expected " + accepted + ", got " + show(got)}
}

// OneOf lists names for an error.
func OneOf(names []string) string {
	if len(names) == 0 {
		return "nothing in this model"
	}
	text := "one of "
	for i, name := range names {
		if i > 0 {
			text += ", "
		}
		text += `"` + name + `"`
	}
	return text
}

// NewerFormat says that a stored thing has a format version that this release does not know.
func NewerFormat(version string) string {
	return "format version " + version + " is newer than this Eddy, which reads up to version " +
		Number(Version) + "; update Eddy to open it"
}

// Number writes x for a message.
func Number(x float64) string {
	if x == math.Trunc(x) && math.Abs(x) < 1e10 {
		return strconv.FormatInt(int64(x), 10)
	}
	return strconv.FormatFloat(x, 'g', 7, 64)
}

// shorten cuts text from the input to a length that suits a message.
func shorten(text string) string {
	for i := range text {
		if i >= 40 {
			return text[:i] + "…"
		}
	}
	return text
}

func show(value any) string {
	switch v := value.(type) {
	case nil:
		return "nothing"
	case bool:
		return strconv.FormatBool(v)
	case float64:
		return Number(v)
	case string:
		return `"` + shorten(v) + `"`
	case []any:
		return "a list of " + strconv.Itoa(len(v))
	case []float32:
		return "an array of " + strconv.Itoa(len(v))
	case map[string]any:
		return "an object"
	}
	return "something that is not plain data"
}
