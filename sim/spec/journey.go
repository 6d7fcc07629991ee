package spec

import "math"

// lapSeconds is how long a brush that moves forever takes for its path.
const lapSeconds = 10

// PlaceAt returns where an ongoing action's brush is on its path, which must have two points or more. Each piece takes
// the same time. A brush that moves forever goes round a closed path, and back and forth along an open one.
func (a *Action) PlaceAt(time float64) Point {
	last := len(a.Path) - 1
	share := (time - a.At) / (a.Until - a.At)
	if a.Until == Forever || a.Until == 0 {
		laps := (time - a.At) / lapSeconds
		share = fraction(laps)
		if a.Path[0] != a.Path[last] {
			share = 1 - math.Abs(2*fraction(laps/2)-1)
		}
	}
	place := min(max(share, 0), 1) * float64(last)
	i := min(int(place), last-1)
	from, to, t := a.Path[i], a.Path[i+1], place-float64(i)
	return Point{X: from.X + (to.X-from.X)*t, Y: from.Y + (to.Y-from.Y)*t}
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// SourceAt returns the two ends of a source at a time. They are the same unless it is a line.
func (a *Action) SourceAt(time float64) (from, to Point) {
	from = Point{X: a.X, Y: a.Y}
	switch {
	case len(a.Path) > 1:
		from = a.PlaceAt(time)
	case len(a.Path) == 1:
		from = a.Path[0]
	case a.To != nil:
		return from, *a.To
	}
	return from, from
}
