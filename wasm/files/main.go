//go:build js && wasm

// Command files is the WebAssembly module that reads and writes elevation files. Each job has an instance to itself.
package main

import (
	"eddy/sim/dem"
	"eddy/wasm/bridge"
)

// args are those of a call from web/terrain, which has checked what came from its own caller: options, and then data.
type args struct {
	options
	floats, mask []float32
	bytes        []byte
}

type options map[string]any

func (o options) number(key string) float64 { return as[float64](o[key]) }
func (o options) whole(key string) int      { return int(o.number(key)) }
func (o options) text(key string) string    { return as[string](o[key]) }
func (o options) flag(key string) bool      { return as[bool](o[key]) }

// as returns a value that is of the type, and otherwise the type's zero.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func call(answer func(args) (any, error)) func(bridge.Args) (any, error) {
	return func(a bridge.Args) (any, error) {
		return answer(args{as[map[string]any](a[0]), as[[]float32](a[1]), as[[]float32](a[2]), as[[]byte](a[1])})
	}
}

func main() {
	var job reading
	bridge.Serve(bridge.Calls{
		"checkSize":  call(checkSize),
		"expandLZW":  call(expandLZW),
		"decodeWebP": call(decodeWebP),
		"classify":   call(classify),

		"beginTiles":   call(job.beginTiles),
		"beginSamples": call(job.beginSamples),
		"addSamples":   call(job.addSamples),
		"beginText":    call(job.beginText),
		"addText":      call(job.addText),
		"endTile":      call(job.endTile),
		"joinTiles":    call(job.joinTiles),

		"markGaps":     call(markGaps),
		"levels":       call(levels),
		"writeASCII":   call(writeASCII),
		"writeGeoTIFF": call(writeGeoTIFF),
	})
}

func checkSize(a args) (any, error) { return nil, dem.CheckSize(a.number("width"), a.number("height")) }
