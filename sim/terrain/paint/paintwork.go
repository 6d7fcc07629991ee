package terrainpaint

import (
	"math"
	"slices"

	"eddy/sim/internal/grid"
	"eddy/sim/internal/lanes"
	"eddy/sim/paint"
	"eddy/sim/spec"
)

// paintwork is the colours that a scene's strokes give the ground, such as roofs, roads and crops.
type paintwork struct {
	// strokes are those in the image, and found is scratch for those in the scene.
	strokes, found []stroke
	image          *spec.Image
	points         []spec.Point
}

// stroke is a straight piece in one colour. One that moves no ground only tints it.
type stroke struct {
	brush grid.Brush
	color string
	tints bool
}

// mostPaintwork bounds the pixels of the image, which has up to 4 × 4 for a cell so that its edges stay crisp.
const mostPaintwork = 1 << 20

// of returns a picture of the coloured strokes that build the scene's ground, or nil if there is none.
func (p *paintwork) of(config *spec.Config, cells *grid.Field) *spec.Image {
	p.found = p.found[:0]
	for i := range config.Actions {
		a := &config.Actions[i]
		if a.Color == "" || a.At != 0 || a.Until != 0 || !config.Kind().Tool(a.Tool).Builds {
			continue
		}
		p.points = a.Points(p.points[:0])
		for k := min(1, len(p.points)-1); k < len(p.points); k++ {
			from, to := p.points[max(k-1, 0)], p.points[k]
			brush := grid.Brush{X: from.X, Y: from.Y, ToX: to.X, ToY: to.Y, Radius: config.BrushRadius(a)}
			p.found = append(p.found, stroke{brush.In(config.CellSize), a.Color, a.Amount != nil && *a.Amount == 0})
		}
	}
	if !slices.Equal(p.found, p.strokes) {
		p.strokes, p.image = slices.Clone(p.found), nil
		if len(p.strokes) > 0 {
			p.draw(cells)
		}
	}
	return p.image
}

// draw colours just the cells that each stroke reaches.
func (p *paintwork) draw(cells *grid.Field) {
	colors := cells.Like()
	for _, s := range p.strokes {
		color, _ := spec.ParseColor(s.color)
		alpha := float32(1)
		if s.tints {
			alpha = 0.6
		}
		pixel := paint.Pack(lanes.Splat(color[0]), lanes.Splat(color[1]), lanes.Splat(color[2]), lanes.Splat(alpha))
		for sweep := s.brush.Sweep(colors); sweep.Next(); {
			sweep.Put(colors, pixel)
		}
	}
	scale := min(max(int(math.Sqrt(mostPaintwork/float64(cells.W*cells.H))), 1), 4)
	width, height := scale*cells.W, scale*cells.H
	pixels := make([]float32, width*height)
	for y := range height {
		line, row := lanes.Words(colors.Line(y/scale)), lanes.Words(pixels[y*width:][:width])
		for x := range row {
			row[x] = line[x/scale]
		}
	}
	p.image = &spec.Image{Width: width, Height: height, Pix: lanes.Bytes(pixels)}
}
