package paint

import (
	"math"

	"eddy/sim/internal/lanes"
)

// edge is where a silhouette crosses the middle of a column, and how many rows it falls per column.
type edge struct {
	x          int
	row, slope float32
}

// findCrests notes the crest that starts to hide something at row y, in each column where the gap is positive.
// A crest's slope is that of the surface across the columns, since it has none along them.
func (d *DepthMap) findCrests(s *strip, y int, gaps lanes.Vec) {
	var gap [lanes.Width]float32
	lanes.RowAt(gap[:], 0).Put(0, gaps)
	for lane := range gap {
		if !(gap[lane] > 0) || s.x+lane >= d.W {
			continue
		}
		rows := d.rows.Shift(lane)
		n := cut(float64((d.Row(y).Get(s.x+lane)-s.first)/s.step), s.count-1)
		// The crest is the first sample that reaches the row, and after which the surface falls.
		for n+1 < s.count && rows.Get(lanes.Width*n) > lanes.Lesser(rows.Get(lanes.Width*(n+1)), float32(y)+0.5) {
			n++
		}
		// The surface's far border is left to outline.
		row := rows.Get(lanes.Width * n)
		if d.xs.Get(lanes.Width*n+lane) >= s.far[lane] || row < float32(y)-0.5 || row > float32(y)+0.5 {
			continue
		}
		beside := d.rows.Shift(lanes.Width*n + min(lane, lanes.Width-2))
		d.addEdge(s.x+lane, row, beside.Get(1)-beside.Get(0))
	}
}

// outline notes the surface's far border, where it shows, and the block's foot.
func (d *DepthMap) outline() {
	for x := range d.W {
		column := &d.Columns[x]
		y := cut(float64(column.FarRow)+0.5, d.H)
		if y > 0 && y < d.H && d.Row(y-1).Get(x) == Nothing {
			d.addEdge(x, column.FarRow, d.ColumnSlope(x, func(c *Column) float32 { return c.FarRow }))
		}
		if column.FootRow < float32(d.H) {
			d.addEdge(x, column.FootRow, d.ColumnSlope(x, func(c *Column) float32 { return c.FootRow }))
		}
	}
}

// OutlineSurface adds the surface's near border to the edges that are smoothed, for a painter
// that does not blend it with the sides.
func (d *DepthMap) OutlineSurface() {
	for x := range d.W {
		if row := d.Columns[x].NearRow; row < float32(d.H) {
			d.addEdge(x, row, d.ColumnSlope(x, func(c *Column) float32 { return c.NearRow }))
		}
	}
}

// ColumnSlope returns how much a row that each column has changes from column x to the next.
func (d *DepthMap) ColumnSlope(x int, row func(*Column) float32) float32 {
	here := row(&d.Columns[x])
	before, after := here-row(&d.Columns[max(x-1, 0)]), row(&d.Columns[min(x+1, len(d.Columns)-1)])-here
	if before*before < after*after {
		return before
	}
	return after
}

func (d *DepthMap) addEdge(x int, row, slope float32) {
	if d.edges == nil {
		d.edges = make([]edge, 0, 16*d.W)
	}
	// Beside a column that misses the block there is no slope to take.
	if !(slope*slope < 1e6) {
		slope = 0
	}
	if x < d.W {
		d.edges = append(d.edges, edge{x, row, slope})
	}
}

// Smooth takes the stairs off the silhouettes. Each pixel that an edge crosses is blended with its neighbour on the
// other side, by the share of it that lies there.
func (d *DepthMap) Smooth(canvas *Canvas) {
	pixels := lanes.Words(canvas.pixels)
	for _, e := range d.edges {
		rows := lanes.Greater(float32(math.Abs(float64(e.slope))), 1)
		// The lower side is a step down from a gentle edge, and a step aside from a steep one.
		inward := canvas.W
		if rows > 1.5 {
			inward = 1
			if e.slope > 0 {
				inward = -1
			}
			if e.x == 0 || e.x == canvas.W-1 {
				continue
			}
		}
		first, end := span(e.row, e.row, rows/2, canvas.H-1)
		for y := max(first, 1); y < end; y++ {
			at, inside := y*canvas.W+e.x, (float32(y)+0.5-e.row)/rows
			if inside >= 0 {
				pixels[at] = blendPixels(pixels[at], pixels[at-inward], 0.5-inside)
			} else {
				pixels[at] = blendPixels(pixels[at], pixels[at+inward], 0.5+inside)
			}
		}
	}
}

// blendPixels goes a share of the way from one pixel to another. A clear pixel has no colour to give.
func blendPixels(from, to uint32, share float32) uint32 {
	const spaced, alpha = 0x00ff00ff, 0xff000000
	if from&alpha == 0 {
		from = to &^ alpha
	} else if to&alpha == 0 {
		to = from &^ alpha
	}
	t := uint32(int32(lanes.Greater(share, 0) * 256))
	even, odd := from&spaced*(256-t)+to&spaced*t, from>>8&spaced*(256-t)+to>>8&spaced*t
	return even>>8&spaced | odd&^spaced
}
