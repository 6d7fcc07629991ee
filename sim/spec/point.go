package spec

import "strconv"

// Point is a pair of numbers: a place in metres, or a time and a value.
type Point struct{ X, Y float64 }

func (p Point) encode() any { return []any{p.X, p.Y} }

// numbers reads a list of exactly len(into) numbers.
func numbers(value any, into []float64) bool {
	items, _ := value.([]any)
	if len(items) != len(into) {
		return false
	}
	for i, item := range items {
		x, ok := item.(float64)
		if !ok {
			return false
		}
		into[i] = x
	}
	return true
}

// pair decodes value into p if decoding, and checks p.
func (c *Codec) pair(key string, value any, p *Point, b Bounds) {
	ok := true
	if c.mode == decoding {
		var two [2]float64
		ok = numbers(value, two[:])
		*p = Point{two[0], two[1]}
	}
	if !ok {
		c.Expected(key, "a pair of numbers such as [1, 2]", value)
	} else if !b.Holds(p.X) {
		c.Expected(key, b.String(), p.X)
	} else if !b.Holds(p.Y) {
		c.Expected(key, b.String(), p.Y)
	}
}

// Point is an optional key whose value is a pair.
func (c *Codec) Point(key string, p **Point, b Bounds) {
	value, found := c.given(key)
	if found {
		*p = new(Point)
	}
	if *p == nil || !found && c.mode == decoding {
		return
	}
	c.pair(key, value, *p, b)
	if c.mode == encoding {
		c.object[key] = (*p).encode()
	}
}

// Points is an optional key whose value is a list of pairs.
func (c *Codec) Points(key string, points *[]Point, least, most int) {
	value, found := c.given(key)
	if !found && (c.mode == decoding || len(*points) == 0) {
		return
	}
	items, _ := value.([]any)
	if !found {
		items = make([]any, len(*points))
		value = items
	}
	if len(items) < least || len(items) > most {
		c.Expected(key, "a list of "+strconv.Itoa(least)+" to "+strconv.Itoa(most)+" pairs", value)
		return
	}
	if found {
		*points = make([]Point, len(items))
	}
	for i := range items {
		c.pair(key, items[i], &(*points)[i], AnyPlace)
		if c.mode == encoding {
			items[i] = (*points)[i].encode()
		}
	}
	if c.mode == encoding {
		c.object[key] = items
	}
}
