package spec

import (
	"slices"
	"strconv"
)

type mode int

const (
	checking mode = iota
	decoding
	encoding
)

// Presence says what a key that is left out means.
type Presence int

const (
	// Optional keys are left out when they are zero.
	Optional Presence = iota
	// Required keys must be given.
	Required
	// Defaulted keys keep their value when they are left out, and are always written.
	Defaulted
)

// Codec walks a struct and the matching object of a document. Each struct lists its keys once,
// and that list decodes, checks or encodes it.
type Codec struct {
	mode   mode
	kind   *Kind
	path   string
	object map[string]any
	known  []string
	err    error
	// zeros makes encoding write the optional keys that are zero too.
	zeros bool
}

// Fail records an error, unless there is one already.
func (c *Codec) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *Codec) pathTo(key string) string {
	if c.path == "" {
		return key
	}
	return c.path + "." + key
}

// Expected refuses a key, and says what it accepts.
func (c *Codec) Expected(key, accepted string, got any) {
	c.Fail(Expected(c.pathTo(key), accepted, got))
}

// given returns a key's value while decoding.
func (c *Codec) given(key string) (any, bool) {
	if c.mode != decoding {
		return nil, false
	}
	c.known = append(c.known, key)
	value, found := c.object[key]
	return value, found
}

// exchange moves one plain value between the struct and the object, and reports whether the
// struct's value needs checking. A value of the wrong type comes back as wrong.
func exchange[T comparable](c *Codec, key string, field *T, p Presence) (check, wrong bool) {
	var zero T
	if c.mode == decoding {
		value, found := c.given(key)
		if !found {
			return false, p == Required
		}
		typed, ok := value.(T)
		if ok {
			*field = typed
		}
		return ok, !ok
	}
	if p == Optional && *field == zero && !c.zeros {
		return false, false
	}
	if c.mode == encoding {
		c.object[key] = *field
	}
	return c.mode == checking, false
}

// refuse reports the document's value for a key, or while checking the struct's.
func (c *Codec) refuse(key, accepted string, held any) {
	if c.mode == decoding {
		held = c.object[key]
	}
	c.Expected(key, accepted, held)
}

// Number is a key whose value is a number within bounds.
func (c *Codec) Number(key string, x *float64, b Bounds, p Presence) {
	if check, wrong := exchange(c, key, x, p); wrong || check && !b.Holds(*x) {
		c.refuse(key, b.String(), *x)
	}
}

// Whole is a key whose value is a whole number.
func (c *Codec) Whole(key string, n *int, least, most int, p Presence) {
	x := float64(*n)
	c.Number(key, &x, Bounds{float64(least), float64(most), true}, p)
	if c.err == nil {
		*n = int(x)
	}
}

// Maybe is a number for which absence, or null, differs from 0.
func (c *Codec) Maybe(key string, x **float64, b Bounds) {
	if c.mode != decoding {
		if *x != nil {
			c.Number(key, *x, b, Required)
		}
		return
	}
	value, found := c.object[key]
	if value != nil {
		*x = new(float64)
		c.Number(key, *x, b, Required)
		return
	}
	c.given(key)
	if found {
		*x = nil
	}
}

// Nullable is [Codec.Maybe] for a key that is always written, as null if there is no number.
func (c *Codec) Nullable(key string, x **float64, b Bounds) {
	c.Maybe(key, x, b)
	if c.mode == encoding && *x == nil {
		c.object[key] = nil
	}
}

// Flag is a key whose value is true or false.
func (c *Codec) Flag(key string, flag *bool, p Presence) {
	if _, wrong := exchange(c, key, flag, p); wrong {
		c.refuse(key, "true or false", nil)
	}
}

// Text is a key whose value is plain text.
func (c *Codec) Text(key string, text *string, p Presence) {
	if check, wrong := exchange(c, key, text, p); wrong || check && len(*text) > MaxText {
		c.refuse(key, "text of at most "+Number(MaxText)+" bytes", *text)
	}
}

// Choice is a key whose value is one of some names.
func (c *Codec) Choice(key string, name *string, choices []string, p Presence) {
	if check, wrong := exchange(c, key, name, p); wrong || check && !slices.Contains(choices, *name) {
		c.refuse(key, OneOf(choices), *name)
	}
}

// inside runs keys on an object that lies at path: on value while decoding, and on a new object,
// which it returns, while encoding.
func (c *Codec) inside(path string, value any, keys func()) map[string]any {
	object, ok := value.(map[string]any)
	if c.mode == decoding && !ok {
		c.Fail(Expected(path, "an object", value))
		return nil
	}
	if c.mode == encoding {
		object = map[string]any{}
	}
	outer := *c
	c.path, c.object, c.known = path, object, nil
	keys()
	c.refuseUnknown()
	c.path, c.object, c.known = outer.path, outer.object, outer.known
	return object
}

func (c *Codec) refuseUnknown() {
	if c.mode != decoding {
		return
	}
	for key := range c.object {
		// A misspelt key also leaves a required one missing, so it is the better thing to report.
		if !slices.Contains(c.known, key) {
			c.err = &Error{c.pathTo(shorten(key)), "unknown key; expected " + OneOf(c.known)}
			return
		}
	}
}

// Group is a key whose value is an object.
func (c *Codec) Group(key string, keys func()) {
	if value, found := c.given(key); found || c.mode != decoding {
		if object := c.inside(c.pathTo(key), value, keys); c.mode == encoding {
			c.object[key] = object
		}
	}
}

// List is a key whose value is a list of objects. The struct has length of them; decoding replaces
// them through resize, and item lists the keys of one.
func (c *Codec) List(key string, length, most int, resize func(int), item func(int)) {
	var items []any
	if c.mode == decoding {
		value, found := c.given(key)
		if !found {
			return
		}
		var ok bool
		items, ok = value.([]any)
		if !ok {
			c.Expected(key, "a list", value)
		}
		length = len(items)
	}
	if length > most {
		c.Expected(key, "a list of at most "+strconv.Itoa(most), float64(length))
		return
	}
	if c.mode == decoding {
		resize(length)
	} else {
		items = make([]any, length)
	}
	for i := 0; i < length && c.err == nil; i++ {
		object := c.inside(c.pathTo(key)+"["+strconv.Itoa(i)+"]", items[i], func() { item(i) })
		if c.mode == encoding {
			items[i] = object
		}
	}
	if c.mode == encoding {
		c.object[key] = items
	}
}
