package spec

// Image is a picture that is given to a simulation: red, green, blue and straight alpha, row by row from the top.
type Image struct {
	Width, Height int
	Pix           []byte
}

// Check refuses a picture that is too large, or whose bytes do not fit its size.
func (m *Image) Check(key string) error {
	pixels := float64(m.Width) * float64(m.Height)
	if m.Width < 1 || m.Height < 1 || pixels > MaxPixels {
		return Expected(key, "a picture of 1 to "+Number(MaxPixels)+" pixels", pixels)
	}
	if float64(len(m.Pix)) != 4*pixels {
		return Expected(key+".data", Number(4*pixels)+" bytes (4 · width · height)", float64(len(m.Pix)))
	}
	return nil
}

// DecodeImage reads {data, width, height}.
func DecodeImage(key string, value any) (*Image, error) {
	m := new(Image)
	err := new(Config).decode(key, value, func(c *Codec) {
		c.Whole("width", &m.Width, 1, MaxPixels, Required)
		c.Whole("height", &m.Height, 1, MaxPixels, Required)
		data, _ := c.given("data")
		m.Pix, _ = data.([]byte)
		if m.Pix == nil {
			c.Expected("data", "RGBA bytes, in a Uint8ClampedArray or a Uint8Array", data)
		}
	})
	if err != nil {
		return nil, err
	}
	return m, m.Check(key)
}
