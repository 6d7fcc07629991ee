package spec

// Library is what a document may refer to.
type Library struct {
	// Scenes lists the built-in scenes.
	Scenes []Config
}

// Decode reads a scene document, and checks it.
func Decode(document any, library Library) (Config, error) {
	object, ok := document.(map[string]any)
	if !ok {
		return Config{}, Expected("scene document", `an object such as {"scene": "plume"}`, document)
	}
	walk := &Codec{mode: decoding, object: object}
	c := decodeBase(walk, library.Scenes)
	if walk.err != nil {
		return Config{}, walk.err
	}
	walk.kind = c.Kind()
	c.completeSize()
	c.sizeKeys(walk)
	if walk.err != nil {
		return Config{}, walk.err
	}
	if terrain, _ := walk.given("terrain"); terrain != nil {
		if walk.kind.Lay == nil {
			return Config{}, Expected("terrain", "a model that has ground", c.Model)
		}
		if err := walk.kind.Lay(&c, object); err != nil {
			return Config{}, err
		}
	}
	c.complete(c.Params == Params{})
	c.contentKeys(walk)
	walk.refuseUnknown()
	if walk.err != nil {
		return Config{}, walk.err
	}
	if err := c.settleSliders(object["sliders"] != nil); err != nil {
		return Config{}, err
	}
	return c, c.checkWhole()
}

// decodeBase returns the scene or the empty box that a document starts from.
func decodeBase(walk *Codec, scenes []Config) (c Config) {
	if version, ok := walk.object["version"].(float64); ok && version > Version {
		walk.Fail(&Error{"version", NewerFormat(Number(version))})
	}
	walk.Whole("version", new(int), 1, Version, Optional)

	names := sceneNames(scenes)
	walk.Choice("scene", &c.Scene, names, Optional)
	for i := range scenes {
		if scenes[i].Scene == c.Scene {
			c = scenes[i].inheritedBy(walk.object)
			walk.Choice("model", &c.Model, []string{c.Model}, Optional)
			return c
		}
	}
	walk.Choice("model", &c.Model, modelNames(), Optional)
	if c.Kind() == nil {
		walk.Fail(&Error{"scene or model", "name a scene, " + OneOf(names) + ", or a model, " + OneOf(modelNames())})
	}
	return c
}

// inheritedBy returns what a document takes from the built-in scene that it names. One that [Config.Encode] wrote
// takes only what no document can state, so that it opens the same after the scene has changed or gained a key.
func (c *Config) inheritedBy(document map[string]any) Config {
	written := [...]string{"version", "model", "width", "height", "cellSize", "params", "edges", "bodies", "actions", "fields"}
	for _, key := range written {
		if document[key] == nil {
			return c.Clone()
		}
	}
	return Config{Scene: c.Scene, Model: c.Model, Warmup: c.Warmup, Asset: c.Asset, Tilted: c.Tilted.clone()}
}

// AllModels and AllScenes are set by a program that links one model, so that its errors still list every name.
var AllModels, AllScenes []string

func modelNames() (names []string) {
	if AllModels != nil {
		return AllModels
	}
	for _, kind := range Kinds {
		names = append(names, kind.Name)
	}
	return names
}

func sceneNames(scenes []Config) (names []string) {
	if AllScenes != nil {
		return AllScenes
	}
	for i := range scenes {
		names = append(names, scenes[i].Scene)
	}
	return names
}

// Encode returns the scene as a document that states every key, so that it does not depend on the
// defaults of the release that opens it.
func (c *Config) Encode() map[string]any {
	return c.encode(func(walk *Codec) {
		walk.object["version"], walk.object["model"] = float64(Version), c.Model
		walk.Text("scene", &c.Scene, Optional)
		c.sizeKeys(walk)
		c.contentKeys(walk)
	})
}

// DecodeParams returns the scene's parameters, with those in an object changed.
func (c *Config) DecodeParams(changes any) (Params, error) {
	params := c.Params
	err := c.decode("params", changes, params.keys)
	return params, err
}

// EncodeParams returns the scene's parameters as an object.
func (c *Config) EncodeParams() map[string]any { return c.encode(c.Params.keys) }

// DecodeShown returns the scene with changes to the keys that say how it is shown:
// gauges, caption, view, palette, overlay, tool, loop, labels, sliders and those of [Framing].
func (c *Config) DecodeShown(changes any) (Config, error) {
	changed := *c
	if err := c.decode("show", changes, changed.shownKeys); err != nil {
		return changed, err
	}
	return changed, changed.settleSliders(true)
}

// EncodeShown returns the keys that say how the scene is shown.
func (c *Config) EncodeShown() map[string]any { return c.encode(c.shownKeys) }

func (c *Config) decode(path string, value any, keys func(*Codec)) error {
	walk := &Codec{mode: decoding, kind: c.Kind()}
	walk.inside(path, value, func() { keys(walk) })
	return walk.err
}

func (c *Config) encode(keys func(*Codec)) map[string]any {
	walk := &Codec{mode: encoding, kind: c.Kind()}
	return walk.inside("", nil, func() { keys(walk) })
}
