package simtest

import (
	"encoding/json"
	"reflect"
	"testing"
)

// Marshal returns a tree of plain values as JSON, with its keys in order.
func Marshal(t testing.TB, value any) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	Must(t, err)
	return text
}

// Scribble changes every number and text that can be reached from a pointer, to show what a copy still shares.
func Scribble(pointer any) { scribble(reflect.ValueOf(pointer)) }

func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		scribble(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			scribble(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Float32, reflect.Float64:
		v.SetFloat(v.Float() + 1)
	case reflect.String:
		v.SetString(v.String() + "?")
	}
}
