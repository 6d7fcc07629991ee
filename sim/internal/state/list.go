// Package state saves and restores a simulation. Each model lists its state once, on a [List].
//
// Entries have names. One that a saved state lacks keeps the value that the model was built with, and
// one that the model no longer lists is passed over, so states outlive the release that wrote them.
package state

import (
	"errors"
	"math"
	"slices"

	"eddy/sim/internal/grid"
)

// Huge bounds every restored number, so that a forged state cannot start at the edge of overflow.
const Huge = 1e18

// List copies what is listed on it into a tree of plain values, or back out of one.
type List struct {
	// Restoring is true when values go from the tree into the model. A model rebuilds its caches
	// and ghost cells at the end of its list when this is set.
	Restoring bool
	tree      map[string]any
	err       error
}

// Capture returns a copy of all that list names.
func Capture(list func(*List)) map[string]any {
	l := List{tree: map[string]any{}}
	list(&l)
	return l.tree
}

// Restore sets all that list names from a tree that [Capture] made. Entries that do not fit are
// left as they were, and the first of them is the error.
func Restore(tree map[string]any, list func(*List)) error {
	l := List{Restoring: true, tree: tree}
	list(&l)
	return l.err
}

// Holds reports whether a state that is being restored has an entry.
func (l *List) Holds(name string) bool { return l.Restoring && l.tree[name] != nil }

// Refuse marks a restored entry as damaged.
func (l *List) Refuse(name string) {
	if l.err == nil {
		l.err = errors.New(`state: the entry "` + name + `" is damaged`)
	}
}

// exchange stores value when capturing. When restoring it returns the saved one, if there is any.
func (l *List) exchange(name string, value func() any) (saved any, found bool) {
	if !l.Restoring {
		l.tree[name] = value()
		return nil, false
	}
	saved, found = l.tree[name]
	return saved, found
}

// Field lists the samples of a field, without its ghost cells. None may be under least.
func (l *List) Field(name string, f *grid.Field, least float32) {
	if saved, found := l.exchange(name, func() any { return f.Dense(nil) }); found && l.fits(name, saved, f.W*f.H, least) {
		f.Load(saved.([]float32))
	}
}

// Floats lists a slice of fixed length.
func (l *List) Floats(name string, values []float32) {
	saved, found := l.exchange(name, func() any { return slices.Clone(values) })
	if found && l.fits(name, saved, len(values), -Huge) {
		copy(values, saved.([]float32))
	}
}

func (l *List) fits(name string, saved any, length int, least float32) bool {
	values, ok := saved.([]float32)
	if !ok || len(values) != length || grid.FirstOutside(values, least, Huge) >= 0 {
		l.Refuse(name)
		return false
	}
	return true
}

// Number lists a number.
func (l *List) Number(name string, x *float64) {
	if saved, found := l.exchange(name, func() any { return *x }); found {
		if value, ok := saved.(float64); ok && math.Abs(value) <= Huge*Huge {
			*x = value
		} else {
			l.Refuse(name)
		}
	}
}

// Int lists a whole number from 0 to most.
func (l *List) Int(name string, n *int, most int) {
	value := float64(*n)
	l.Number(name, &value)
	if value < 0 || value > float64(most) {
		l.Refuse(name)
		return
	}
	*n = int(value)
}

// Flag lists a truth value.
func (l *List) Flag(name string, flag *bool) {
	if saved, found := l.exchange(name, func() any { return *flag }); found {
		*flag = saved == true
	}
}

// Word lists 64 bits, such as a random source.
func (l *List) Word(name string, word *uint64) {
	high, low := float64(*word>>32), float64(uint32(*word))
	l.Number(name+".high", &high)
	l.Number(name+".low", &low)
	*word = uint64(int64(high))<<32 | uint64(uint32(int64(low)))
}

// Group lists entries under a name of their own, such as those of one body.
func (l *List) Group(name string, list func()) {
	outer := l.tree
	l.exchange(name, func() any { return map[string]any{} })
	l.tree, _ = outer[name].(map[string]any)
	list()
	l.tree = outer
}
