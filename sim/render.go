package sim

import (
	"cmp"
	"math"

	"eddy/sim/paint"
	"eddy/sim/paint/diagram"
	"eddy/sim/spec"
)

// defaultPixels is the least size of a picture whose width is not given.
const defaultPixels = 256_000

// Picture is a painted frame.
type Picture struct {
	Width, Height int
	// Pix is red, green, blue and straight alpha, row by row, as in an image.NRGBA.
	// The next render reuses it.
	Pix []byte
	// Legend explains the colours of a view that shows a quantity. For other views its Map is nil.
	Legend paint.Legend
}

// Render paints the simulation, and does not change it. The zero Look is the scene's own.
func (s *Simulation) Render(look spec.Look) (Picture, error) {
	if err := s.SetLook(look); err != nil {
		return Picture{}, err
	}
	return s.Repaint(), nil
}

// SetLook chooses how [Simulation.Repaint] paints.
func (s *Simulation) SetLook(look spec.Look) error {
	if err := s.config.CheckLook(look); err != nil {
		return err
	}
	if width, height := s.pictureSize(&look); height > spec.MaxPictureSide || width*height > spec.MaxPixels {
		limits := spec.Number(spec.MaxPixels) + " pixels and " + spec.Number(spec.MaxPictureSide) + " rows"
		return spec.Expected("render.width", "a width that makes at most "+limits, float64(width))
	}
	if look.Map != nil {
		if err := look.Map.Check("render.map"); err != nil {
			return err
		}
	}
	s.asked = look
	return nil
}

// Repaint is [Simulation.Render] with the last look.
func (s *Simulation) Repaint() Picture {
	s.completeLook()
	s.clock.Start()
	s.paint()
	s.clock.Mark("paint")
	if len(s.look.Overlay) > 0 && !s.inSection() {
		if flow, ok := s.model.(paint.Flow); ok {
			s.overlays.Draw(&s.canvas, &s.look, flow, &s.config, s.time)
		}
		s.diagram.Mark(&s.canvas, &s.look, s.time)
		s.clock.Mark("overlays")
	}
	return Picture{s.canvas.W, s.canvas.H, s.canvas.Bytes(), s.canvas.Legend}
}

// completeLook takes from the scene what the last look left out.
func (s *Simulation) completeLook() {
	s.look = s.asked
	s.look.View, s.look.Palette = cmp.Or(s.look.View, s.config.View), cmp.Or(s.look.Palette, s.config.Palette)
	if s.look.Overlay == nil {
		s.look.Overlay = s.config.Overlay
	}
	s.look.Framing = s.look.Framing.Over(s.config.Framing)
}

// paint fills the canvas as the look's camera sees the model.
func (s *Simulation) paint() {
	s.canvas.Range, s.canvas.Flatten = s.look.Range, nil
	if s.inSection() {
		s.paintSection()
		return
	}
	if s.look.Has(spec.CellsOverlay.Name) {
		s.canvas.Flatten = s.diagram
	}
	block := s.aim()
	if paint.Tilted(s.look.Camera) {
		s.canvas.Show(s.scene.Flat)
		s.painter.(paint.Tilter).PaintTilted(&s.canvas, &s.scene, block, &s.look, s.time)
	} else {
		flat := s.mount.Begin(&s.canvas, &s.scene.Camera)
		s.painter.Paint(flat, &s.look, s.time)
		s.mount.End(&s.canvas, flat, &s.scene.Camera, s.look.Transparent)
	}
	if s.scene.CosPitch > 0 || s.scene.Turned() {
		s.canvas.Follow(&s.scene)
	}
}

func (s *Simulation) inSection() bool { return s.look.View == spec.SectionView.Name }

func (s *Simulation) paintSection() {
	if s.section == nil {
		s.section = s.painter.(diagram.Sectioner).NewSection(s.diagram)
	}
	w, h := s.pictureSize(&s.look)
	width, height := s.config.Extent()
	s.canvas.Show(paint.Whole(w, h, width, height))
	s.scene = paint.Scene{Camera: s.section.Paint(&s.canvas, &s.look, s.time)}
}

// aim sets the scene's camera from the look. A flat picture needs no heights, so it does not survey them.
func (s *Simulation) aim() (block paint.Block) {
	w, h := s.pictureSize(&s.look)
	width, height := s.config.Extent()
	s.scene = paint.Scene{}
	if paint.Tilted(s.look.Camera) {
		block = s.painter.(paint.Tilter).Survey(&s.scene, cmp.Or(s.look.Camera.Exaggeration, 1))
	}
	s.scene.Camera = paint.Aim(s.look.Camera, paint.Whole(w, h, width, height), block)
	return block
}

// pictureSize returns the size in pixels. A side that is 0 follows the domain's shape, and if both are, the size is the default.
func (s *Simulation) pictureSize(look *spec.Look) (int, int) {
	if cmp.Or(look.View, s.config.View) == spec.SectionView.Name {
		return sizeFor(look.Width, look.Height, diagram.SectionAspect)
	}
	across, down := s.config.Extent()
	return sizeFor(look.Width, look.Height, across/down)
}

func sizeFor(width, height int, aspect float64) (int, int) {
	switch {
	case width > 0 && height > 0:
		return width, height
	case width > 0:
		return width, max(int(math.Round(float64(width)/aspect)), 1)
	case height > 0:
		return int(min(max(math.Round(float64(height)*aspect), 1), spec.MaxPictureSide)), height
	}
	width = int(max(min(4*math.Ceil(math.Sqrt(defaultPixels*aspect)/4), spec.MaxPictureSide, spec.MaxPictureSide*aspect), 1))
	_, height = sizeFor(width, 0, aspect)
	return width, min(height, spec.MaxPictureSide)
}
