package spec

import "slices"

// Object returns a document's object from keys and values in turn. It compiles to far less than a map literal.
func Object(pairs ...any) map[string]any { return With(map[string]any{}, pairs...) }

// With sets keys and values, given in turn, and returns the object.
//
//go:noinline
func With(object map[string]any, pairs ...any) map[string]any {
	for i := 0; i < len(pairs); i += 2 {
		object[pairs[i].(string)] = pairs[i+1]
	}
	return object
}

// SortedKeys returns an object's keys in order, so that what is written from it never varies.
func SortedKeys(object map[string]any) []string {
	keys := make([]string, 0, len(object))
	for key := range object {
		// Objects are small, and the library's sort would add to the download.
		at, _ := slices.BinarySearch(keys, key)
		keys = append(keys, "")
		copy(keys[at+1:], keys[at:])
		keys[at] = key
	}
	return keys
}
