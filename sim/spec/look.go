package spec

import "slices"

// Look is how a simulation is painted. What is zero takes the scene's own.
type Look struct {
	View, Palette string
	// Overlay lists what is drawn on top. An empty list that is not nil draws nothing.
	Overlay []string
	// Transparent leaves out the background.
	Transparent bool
	// Width and Height are the picture's, in pixels. With no Height, it keeps the domain's shape.
	Width, Height int
	Framing
	// Map, if not nil, covers the domain in place of the painted land.
	Map *Image
}

// Has reports whether the look asks for the named overlay.
func (l *Look) Has(overlay string) bool { return slices.Contains(l.Overlay, overlay) }

func (l *Look) keys(c *Codec) {
	c.Choice("view", &l.View, Names(c.kind.Views), Optional)
	c.Choice("palette", &l.Palette, Names(c.kind.Palettes), Optional)
	c.names("overlay", &l.Overlay, Names(c.kind.Overlays))
	c.Flag("transparent", &l.Transparent, Optional)
	c.Whole("width", &l.Width, 1, MaxPictureSide, Optional)
	c.Whole("height", &l.Height, 1, MaxPictureSide, Optional)
	l.Framing.keys(c)
}

// DecodeLook reads the options of a render.
func (c *Config) DecodeLook(value any) (l Look, err error) {
	err = c.decode("render", value, l.keys)
	return l, err
}

// CheckLook refuses a look that the model does not offer.
func (c *Config) CheckLook(l Look) error {
	walk := Codec{kind: c.Kind(), path: "render"}
	l.keys(&walk)
	return walk.err
}

// names is a key whose value is a list of names, or one text of names between spaces or commas.
func (c *Codec) names(key string, names *[]string, choices []string) {
	if value, found := c.given(key); found {
		items, ok := value.([]any)
		if text, isText := value.(string); isText {
			items, ok = words(text), true
		}
		*names = []string{}
		if !ok || len(items) > 4*len(choices)+4 {
			c.Expected(key, "a short list, each "+OneOf(choices), value)
			return
		}
		for _, item := range items {
			name, _ := item.(string)
			*names = append(*names, name)
		}
	}
	items := make([]any, len(*names))
	for i, name := range *names {
		items[i] = name
		if !slices.Contains(choices, name) {
			c.Expected(key, OneOf(choices), name)
		}
	}
	if c.mode == encoding {
		c.object[key] = items
	}
}

func words(text string) (found []any) {
	start := 0
	for i := 0; i <= min(len(text), MaxText); i++ {
		if i == len(text) || i == MaxText || text[i] == ' ' || text[i] == ',' {
			if i > start {
				found = append(found, text[start:i])
			}
			start = i + 1
		}
	}
	return found
}
