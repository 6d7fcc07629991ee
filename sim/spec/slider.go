package spec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// SceneSlider is a scene's own control for a number of its set-up.
type SceneSlider struct {
	Label, Unit string
	// Path is the number's path in the document, such as "edges.left.speed". Several, between spaces, take the same value.
	Path string
	// Min and Max are the ends of the slider, as shown.
	Min, Max float64
	// Factor, if not 0, shows that multiple of the value. With Inverse it shows Factor over the value.
	Factor  float64
	Inverse bool
	// Log spaces the slider by ratios.
	Log bool
}

// ValueAt returns the number that a value on the slider stands for.
func (s *SceneSlider) ValueAt(shown float64) float64 {
	if s.Inverse {
		return cmp.Or(s.Factor, 1) / shown
	}
	return shown / cmp.Or(s.Factor, 1)
}

func (c *Config) sliderKeys(walk *Codec) {
	shown := Bounds{Least: -1e18, Most: 1e18}
	walk.List("sliders", len(c.Sliders), MaxSliders, func(n int) { c.Sliders = make([]SceneSlider, n) }, func(i int) {
		s := &c.Sliders[i]
		walk.Text("label", &s.Label, Required)
		walk.Text("path", &s.Path, Required)
		walk.Number("min", &s.Min, shown, Required)
		walk.Number("max", &s.Max, shown, Required)
		walk.Text("unit", &s.Unit, Optional)
		walk.Number("factor", &s.Factor, shown, Optional)
		walk.Flag("inverse", &s.Inverse, Optional)
		walk.Flag("log", &s.Log, Optional)
		// A description adds the present value, and its sliders may be given back as they are.
		walk.given("value")
		if s.Max <= s.Min {
			walk.Expected("max", "a number above min", s.Max)
		} else if (s.Inverse || s.Log) && s.Min <= 0 {
			walk.Expected("min", "a number above 0, as the slider is inverse or log", s.Min)
		}
	})
}

// settleSliders checks that each slider leads to a number. One that does not is an error if the document gave it,
// and is dropped if it came with a built-in scene whose bodies, actions or edges the document has replaced.
func (c *Config) settleSliders(given bool) error {
	var kept []SceneSlider
	for i, slider := range c.Sliders {
		_, err := c.SliderValue(&slider)
		if err == nil {
			kept = append(kept, slider)
		} else if given {
			return &Error{"sliders[" + strconv.Itoa(i) + "].path", err.Error()}
		}
	}
	c.Sliders = kept
	return nil
}

// SliderValue returns the present number at a slider's first path, before its factor.
func (c *Config) SliderValue(s *SceneSlider) (value float64, err error) {
	paths := words(s.Path)
	if len(paths) == 0 {
		return 0, Expected("path", `a path such as "edges.left.speed"`, s.Path)
	}
	for i := len(paths) - 1; i >= 0 && err == nil; i-- {
		value, err = c.numberAt(paths[i].(string))
	}
	return value, err
}

// DeleteActions removes the actions that match, and keeps the sliders on those that stay.
func (c *Config) DeleteActions(match func(*Action) bool) {
	c.Actions = deleteFollowed(c, "actions.", c.Actions, func(i int) bool { return match(&c.Actions[i]) })
}

// DeleteBodies removes the bodies whose index matches, and keeps the sliders on those that stay.
func (c *Config) DeleteBodies(match func(i int) bool) {
	c.Bodies = deleteFollowed(c, "bodies.", c.Bodies, match)
}

func deleteFollowed[T any](c *Config, prefix string, list []T, match func(int) bool) []T {
	kept, moved := make([]T, 0, len(list)), map[string]string{}
	for i := range list {
		if !match(i) {
			moved[strconv.Itoa(i)] = strconv.Itoa(len(kept))
			kept = append(kept, list[i])
		}
	}
	c.renumberSliders(prefix, moved)
	return kept
}

// renumberSliders gives the paths under prefix their new indices, and drops those that have none.
func (c *Config) renumberSliders(prefix string, moved map[string]string) {
	sliders := slices.Clone(c.Sliders)
	c.Sliders = sliders[:0]
	for _, slider := range sliders {
		paths := ""
		for _, word := range words(slider.Path) {
			rest, listed := strings.CutPrefix(word.(string), prefix)
			index, key, _ := strings.Cut(rest, ".")
			if !listed {
				paths += " " + rest
			} else if moved[index] != "" {
				paths += " " + prefix + moved[index] + "." + key
			}
		}
		if paths != "" {
			slider.Path = paths[1:]
			c.Sliders = append(c.Sliders, slider)
		}
	}
}
