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

// presence says what a key that is left out means.
type presence int

const (
	// optional keys are left out when they are zero.
	optional presence = iota
	// required keys must be given.
	required
	// defaulted keys keep their value when they are left out, and are always written.
	defaulted
)

// codec walks a struct and the matching object of a document. Each struct lists its keys once,
// and that list decodes, checks or encodes it.
type codec struct {
	mode   mode
	kind   *Kind
	path   string
	object map[string]any
	known  []string
	err    error
}

func (c *codec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *codec) pathTo(key string) string {
	if c.path == "" {
		return key
	}
	return c.path + "." + key
}

func (c *codec) expected(key, accepted string, got any) {
	c.fail(Expected(c.pathTo(key), accepted, got))
}

// given returns a key's value while decoding.
func (c *codec) given(key string) (any, bool) {
	if c.mode != decoding {
		return nil, false
	}
	c.known = append(c.known, key)
	value, found := c.object[key]
	return value, found
}

// exchange moves one plain value between the struct and the object, and reports whether the
// struct's value needs checking. A value of the wrong type comes back as wrong.
func exchange[T comparable](c *codec, key string, field *T, p presence) (check, wrong bool) {
	var zero T
	if c.mode == decoding {
		value, found := c.given(key)
		if !found {
			return false, p == required
		}
		typed, ok := value.(T)
		if ok {
			*field = typed
		}
		return ok, !ok
	}
	if p == optional && *field == zero {
		return false, false
	}
	if c.mode == encoding {
		c.object[key] = *field
	}
	return c.mode == checking, false
}

// refuse reports the document's value for a key, or while checking the struct's.
func (c *codec) refuse(key, accepted string, held any) {
	if c.mode == decoding {
		held = c.object[key]
	}
	c.expected(key, accepted, held)
}

func (c *codec) number(key string, x *float64, b Bounds, p presence) {
	if check, wrong := exchange(c, key, x, p); wrong || check && !b.Holds(*x) {
		c.refuse(key, b.String(), *x)
	}
}

func (c *codec) whole(key string, n *int, least, most int, p presence) {
	x := float64(*n)
	if c.number(key, &x, Bounds{float64(least), float64(most), true}, p); c.err == nil {
		*n = int(x)
	}
}

// maybe is a number for which absence, or null, differs from 0.
func (c *codec) maybe(key string, x **float64, b Bounds) {
	if c.mode != decoding {
		if *x != nil {
			c.number(key, *x, b, required)
		}
	} else if value, found := c.object[key]; value != nil {
		*x = new(float64)
		c.number(key, *x, b, required)
	} else if c.given(key); found {
		*x = nil
	}
}

func (c *codec) flag(key string, flag *bool, p presence) {
	if _, wrong := exchange(c, key, flag, p); wrong {
		c.refuse(key, "true or false", nil)
	}
}

func (c *codec) text(key string, text *string, p presence) {
	if check, wrong := exchange(c, key, text, p); wrong || check && len(*text) > MaxText {
		c.refuse(key, "text of at most "+Number(MaxText)+" bytes", *text)
	}
}

func (c *codec) choice(key string, name *string, choices []string, p presence) {
	if check, wrong := exchange(c, key, name, p); wrong || check && !slices.Contains(choices, *name) {
		c.refuse(key, OneOf(choices), *name)
	}
}

// inside runs keys on an object that lies at path: on value while decoding, and on a new object,
// which it returns, while encoding.
func (c *codec) inside(path string, value any, keys func()) map[string]any {
	object, ok := value.(map[string]any)
	if c.mode == decoding && !ok {
		c.fail(Expected(path, "an object", value))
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

func (c *codec) refuseUnknown() {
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

// group is a key whose value is an object.
func (c *codec) group(key string, keys func()) {
	if value, found := c.given(key); found || c.mode != decoding {
		if object := c.inside(c.pathTo(key), value, keys); c.mode == encoding {
			c.object[key] = object
		}
	}
}

// list is a key whose value is a list of objects. The struct has length of them; decoding replaces
// them through resize, and item lists the keys of one.
func (c *codec) list(key string, length, most int, resize func(int), item func(int)) {
	var items []any
	if c.mode == decoding {
		value, found := c.given(key)
		if !found {
			return
		}
		var ok bool
		if items, ok = value.([]any); !ok {
			c.expected(key, "a list", value)
		}
		length = len(items)
	}
	if length > most {
		c.expected(key, "a list of at most "+strconv.Itoa(most), float64(length))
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
