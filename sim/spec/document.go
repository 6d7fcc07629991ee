package spec

// Library is what a document may refer to.
type Library struct {
	// Scenes lists the built-in scenes.
	Scenes []Config
	// Terrain lays a document's terrain key on a scene whose size keys are read. It sets the size, the
	// ground and whatever parameters suit them; the document's other keys then win over those.
	Terrain func(config *Config, document map[string]any) error
}

// Decode reads a scene document, and checks it.
func Decode(document any, library Library) (Config, error) {
	object, ok := document.(map[string]any)
	if !ok {
		return Config{}, Expected("scene document", `an object such as {"scene": "plume"}`, document)
	}
	walk := &codec{mode: decoding, object: object}
	c := decodeBase(walk, library.Scenes)
	if walk.err != nil {
		return Config{}, walk.err
	}
	walk.kind = c.Kind()
	c.completeSize()
	if c.sizeKeys(walk); walk.err != nil {
		return Config{}, walk.err
	}
	if terrain, _ := walk.given("terrain"); terrain != nil {
		if c.Model != Terrain {
			return Config{}, Expected("terrain", `the model "terrain"`, c.Model)
		}
		if err := library.Terrain(&c, object); err != nil {
			return Config{}, err
		}
	}
	c.complete(c.Params == Params{})
	c.contentKeys(walk)
	if walk.refuseUnknown(); walk.err != nil {
		return Config{}, walk.err
	}
	return c, c.checkWhole()
}

// decodeBase returns the scene or the empty box that a document starts from.
func decodeBase(walk *codec, scenes []Config) (c Config) {
	if version, ok := walk.object["version"].(float64); ok && version > Version {
		walk.fail(&Error{"version", NewerFormat(Number(version))})
	}
	walk.whole("version", new(int), 1, Version, optional)

	names := make([]string, len(scenes))
	for i := range scenes {
		names[i] = scenes[i].Scene
	}
	walk.choice("scene", &c.Scene, names, optional)
	for i := range scenes {
		if scenes[i].Scene == c.Scene {
			c = scenes[i].Clone()
			walk.choice("model", &c.Model, []string{c.Model}, optional)
			return c
		}
	}
	if walk.choice("model", &c.Model, modelNames, optional); c.Model == "" {
		walk.fail(&Error{"scene or model", "name a scene, " + OneOf(names) + ", or a model, " + OneOf(modelNames)})
	}
	return c
}

// Encode returns the scene as a document that states every key, so that it does not depend on the
// defaults of the release that opens it.
func (c *Config) Encode() map[string]any {
	return c.encode(func(walk *codec) {
		walk.object["version"], walk.object["model"] = float64(Version), c.Model
		walk.text("scene", &c.Scene, optional)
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
// gauges, caption, view, palette, overlay, tool and loop.
func (c *Config) DecodeShown(changes any) (Config, error) {
	changed := *c
	err := c.decode("show", changes, changed.shownKeys)
	return changed, err
}

// EncodeShown returns the keys that say how the scene is shown.
func (c *Config) EncodeShown() map[string]any { return c.encode(c.shownKeys) }

func (c *Config) decode(path string, value any, keys func(*codec)) error {
	walk := &codec{mode: decoding, kind: c.Kind()}
	walk.inside(path, value, func() { keys(walk) })
	return walk.err
}

func (c *Config) encode(keys func(*codec)) map[string]any {
	walk := &codec{mode: encoding, kind: c.Kind()}
	return walk.inside("", nil, func() { keys(walk) })
}
