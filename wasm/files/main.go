//go:build js && wasm

// Command files is the WebAssembly module that reads and writes elevation files.
package main

import (
	"eddy/sim/dem"
	"eddy/sim/spec"
	"eddy/wasm/bridge"
)

// The file being read is one of these two. Each file has an instance of the module to itself.
var (
	samples *dem.Reader
	text    dem.ASCIIGrid
)

func main() {
	calls := bridge.Calls{}
	for _, name := range []string{"checkSize", "expandLZW", "classify", "beginSamples", "addSamples", "finishSamples", "addText", "finishText", "writeASCII", "levels"} {
		calls[name] = func(a bridge.Args) (any, error) { return fileCall(name, a[0], a[1], a[2]) }
	}
	bridge.Serve(calls)
}

// options are those of a call from web/terrain, which has checked what came from its own caller.
type options map[string]any

//go:noinline
func (o options) number(key string) float64 {
	x, _ := o[key].(float64)
	return x
}

//go:noinline
func (o options) whole(key string) int { return int(o.number(key)) }

//go:noinline
func (o options) text(key string) string {
	text, _ := o[key].(string)
	return text
}

// fileCall answers the calls that read and write terrain files. Each takes options, then data.
func fileCall(name string, a, b, c any) (value any, err error) {
	object, _ := a.(map[string]any)
	o := options(object)
	floats, _ := b.([]float32)
	bytes, _ := b.([]byte)
	switch name {
	case "checkSize":
		err = dem.CheckSize(o.number("width"), o.number("height"))
	case "expandLZW":
		return dem.ExpandLZW(bytes, o.whole("size"))
	case "classify":
		return dem.Classify(floats, o.whole("channels"), o.number("tolerance"))
	case "beginSamples":
		samples, err = dem.NewReader(rasterOf(o))
	case "addSamples":
		samples.Add(floats)
	case "finishSamples":
		frame := dem.Frame{X: o.number("x"), Y: o.number("y"), DX: o.number("dx"), DY: o.number("dy"), Unit: o.text("unit")}
		elevation, err := samples.Finish(&frame)
		return finished(elevation, frame.Unit, err)
	case "addText":
		text.Scale, text.Size, text.Frame.Unit = o.number("scale"), o.whole("size"), o.text("unit")
		_, err = text.Write(bytes)
		value = []any{float64(text.Columns), float64(text.Rows)}
	case "finishText":
		elevation, err := text.Finish()
		return finished(elevation, text.Frame.Unit, err)
	case "writeASCII":
		outside, _ := c.([]float32)
		var place *spec.Place
		if place, err = spec.DecodePlace(o); err == nil {
			value = dem.WriteASCII(o.whole("width"), o.whole("height"), floats, outside, place)
		}
	case "levels":
		black, white := dem.Levels(o.whole("width"), o.whole("height"), floats)
		value = []any{floats, float64(black), float64(white)}
	default:
		err = spec.Expected("call", "a known name", name)
	}
	return value, err
}

func rasterOf(o options) dem.Raster {
	raster := dem.Raster{
		Width: o.whole("width"), Height: o.whole("height"), Channels: o.whole("channels"),
		Kind: o.text("kind"), Scale: o.number("scale"), Offset: o.number("offset"),
	}
	if noData, given := o["noData"].(float64); given {
		raster.NoData = &noData
	}
	return raster
}

func finished(elevation *spec.Elevation, unit string, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return []any{elevation.Encode(), unit}, nil
}
