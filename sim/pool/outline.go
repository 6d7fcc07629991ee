package pool

import "math"

// orient brings the attitude within bounds, and derives its cosine and sine.
func (b *body) orient() {
	for k := leanX; k <= leanY; k++ {
		if math.Abs(b.place[k]) > 1 {
			b.place[k], b.speed[k] = limit(b.place[k], 1), 0
		}
	}
	b.sin, b.cos = math.Sin(b.place[turn]), math.Cos(b.place[turn])
}

// local turns a direction of the pool into the body's axes, and global turns it back.
func (b *body) local(x, y float64) (float64, float64)  { return x*b.cos + y*b.sin, y*b.cos - x*b.sin }
func (b *body) global(x, y float64) (float64, float64) { return x*b.cos - y*b.sin, y*b.cos + x*b.sin }

// reach returns how far the outline extends from the centre along a unit direction.
func (b *body) reach(x, y float64) float64 {
	if b.round {
		return b.half[0]
	}
	x, y = b.local(x, y)
	return math.Abs(x)*b.half[0] + math.Abs(y)*b.half[1]
}

// outline returns the signed distance to the outline from a point measured from the centre, and the way out.
func (b *body) outline(x, y float64) (distance, outX, outY float64) {
	if b.round {
		x += 1e-9 * b.half[0]
		distance = length(x, y) + 1e-300
		return distance - b.half[0], x / distance, y / distance
	}
	x, y = b.local(x, y)
	beyondX, beyondY := math.Abs(x)-b.half[0], math.Abs(y)-b.half[1]
	switch {
	case beyondX > 0 && beyondY > 0:
		distance = length(beyondX, beyondY)
		outX, outY = beyondX/distance, beyondY/distance
	case beyondX > beyondY:
		distance, outX = beyondX, 1
	default:
		distance, outY = beyondY, 1
	}
	outX, outY = b.global(math.Copysign(outX, x), math.Copysign(outY, y))
	return distance, outX, outY
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// limit keeps x within ±most. NaN becomes −most.
func limit(x, most float64) float64 {
	if x > most {
		return most
	}
	if x > -most {
		return x
	}
	return -most
}

// corner returns the place of a box's corner n.
func (b *body) corner(n int) (x, y float64) {
	x, y = b.global(b.half[0]*float64(n&1*2-1), b.half[1]*float64(n&2-1))
	return b.place[atX] + x, b.place[atY] + y
}

// middleAt returns the height of a box's middle plane over a point.
func (b *body) middleAt(x, y float64) float64 {
	x, y = b.local(x-b.place[atX], y-b.place[atY])
	return b.place[atZ] + x*b.place[leanX] + y*b.place[leanY]
}

// nearest returns the point of a box's footprint that is nearest to another.
func (b *body) nearest(x, y float64) (float64, float64) {
	x, y = b.local(x-b.place[atX], y-b.place[atY])
	x, y = b.global(limit(x, b.half[0]), limit(y, b.half[1]))
	return b.place[atX] + x, b.place[atY] + y
}
