//go:build js && wasm

package bridge

import (
	"syscall/js"
	"unsafe"

	"eddy/sim/spec"
)

// The kinds of JavaScript value, as kindOf in web/engine/values.js tells them.
const (
	kindNull = iota
	kindBool
	kindNumber
	kindText
	kindFloats
	kindBytes
	kindList
	kindObject
)

// maxBytes bounds the text and arrays of one call.
const maxBytes = 1 << 29

var host = js.Global()

// converter turns JavaScript values into a document's plain values, within the document's limits.
type converter struct {
	values, bytes int
	err           error
}

// notPlain stands for a function, a symbol or the like. Decoding refuses it by its key.
type notPlain struct{}

func (c *converter) refuse(key, problem string) any {
	if c.err == nil {
		c.err = &spec.Error{Key: key, Problem: problem}
	}
	return nil
}

// room reports whether the call may hold that many more values and bytes.
func (c *converter) room(key string, values, bytes int) bool {
	c.values, c.bytes = c.values+values, c.bytes+bytes
	if c.values > spec.MaxValues {
		c.refuse(key, "a document holds at most "+spec.Number(spec.MaxValues)+" values besides arrays that are all numbers")
	} else if c.bytes > maxBytes {
		c.refuse(key, "a call takes at most 512 MB")
	}
	return c.err == nil
}

func (c *converter) value(v js.Value, key string, depth int) any {
	if depth > spec.MaxNesting {
		return c.refuse(key, "lists and objects may lie at most "+spec.Number(spec.MaxNesting)+" deep")
	}
	switch host.Call("kindOf", v).Int() {
	case kindNull:
		return nil
	case kindBool:
		return v.Bool()
	case kindNumber:
		return v.Float()
	case kindText:
		if c.room(key, 0, host.Call("lengthOf", v).Int()) {
			return v.String()
		}
	case kindFloats:
		if v.Length() > 2*spec.MaxCells {
			return c.refuse(key, "an array of "+spec.Number(float64(v.Length()))+" numbers is larger than any field")
		}
		if c.room(key, 0, 4*v.Length()) {
			floats := make([]float32, v.Length())
			js.CopyBytesToGo(bytesOf(floats), host.Call("floatBytes", v))
			return floats
		}
	case kindBytes:
		v = host.Call("asBytes", v)
		if c.room(key, 0, v.Length()) {
			bytes := make([]byte, v.Length())
			js.CopyBytesToGo(bytes, v)
			return bytes
		}
	case kindList:
		return c.list(v, key, depth)
	case kindObject:
		return c.object(v, key, depth)
	}
	return notPlain{}
}

func (c *converter) list(v js.Value, key string, depth int) any {
	if !c.room(key, v.Length(), 0) {
		return nil
	}
	list := make([]any, v.Length())
	for i := 0; i < len(list) && c.err == nil; i++ {
		list[i] = c.value(v.Index(i), key, depth+1)
	}
	return list
}

func (c *converter) object(v js.Value, key string, depth int) any {
	keys := host.Get("Object").Call("keys", v)
	if !c.room(key, keys.Length(), 0) {
		return nil
	}
	object := map[string]any{}
	for i := 0; i < keys.Length() && c.err == nil; i++ {
		name := keys.Index(i).String()
		if item := host.Call("member", v, name); !item.IsUndefined() {
			object[name] = c.value(item, name, depth+1)
		}
	}
	return object
}

// toJS copies a plain value out.
func toJS(value any) js.Value {
	switch v := value.(type) {
	case []byte:
		bytes := host.Get("Uint8Array").New(len(v))
		js.CopyBytesToJS(bytes, v)
		return bytes
	case []float32:
		return host.Get("Float32Array").New(toJS(bytesOf(v)).Get("buffer"))
	case []any:
		list := host.Get("Array").New(len(v))
		for i, item := range v {
			list.SetIndex(i, toJS(item))
		}
		return list
	case map[string]any:
		object := host.Get("Object").New()
		for _, key := range spec.SortedKeys(v) {
			object.Set(key, toJS(v[key]))
		}
		return object
	}
	return js.ValueOf(value)
}

func bytesOf(floats []float32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(floats))), 4*len(floats))
}
