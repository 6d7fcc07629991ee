package sim

import (
	"cmp"
	"math"

	"eddy/sim/paint"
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
	if width, height := s.pictureSize(look.Width); height > spec.MaxPictureSide || width*height > spec.MaxPixels {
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
	s.look = s.asked
	s.look.View, s.look.Palette = cmp.Or(s.look.View, s.config.View), cmp.Or(s.look.Palette, s.config.Palette)
	if s.look.Overlay == nil {
		s.look.Overlay = s.config.Overlay
	}
	s.look.Framing = s.look.Framing.Over(s.config.Framing)
	s.clock.Start()
	w, h := s.pictureSize(s.look.Width)
	width, height := s.config.Extent()
	s.canvas.Show(paint.Whole(w, h, width, height))
	s.painter.Paint(&s.canvas, &s.look, s.time)
	s.clock.Mark("paint")
	if flow, ok := s.model.(paint.Flow); ok && len(s.look.Overlay) > 0 {
		s.overlays.Draw(&s.canvas, &s.look, flow, &s.config, s.time)
		s.clock.Mark("overlays")
	}
	return Picture{s.canvas.W, s.canvas.H, s.canvas.Bytes(), s.canvas.Legend}
}

// pictureSize returns the size in pixels that keeps the domain's shape. A width of 0 asks for the default.
func (s *Simulation) pictureSize(width int) (int, int) {
	across, down := s.config.Extent()
	aspect := across / down
	if width > 0 {
		return width, max(int(math.Round(float64(width)/aspect)), 1)
	}
	width = int(max(min(4*math.Ceil(math.Sqrt(defaultPixels*aspect)/4), spec.MaxPictureSide, spec.MaxPictureSide*aspect), 1))
	_, height := s.pictureSize(width)
	return width, min(height, spec.MaxPictureSide)
}
