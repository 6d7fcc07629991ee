package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// lowestAddress is where Go's linker starts a module's data.
const lowestAddress = 12288

// Instructions on vectors.
var (
	splatFloat  = []byte{opVector, 19}
	loadSplat   = []byte{opVector, 9}
	lowHalf     = []byte{opVector, 29, 0}
	highHalf    = []byte{opVector, 29, 1}
	anyTrue     = []byte{opVector, 83}
	loadVector  = []byte{opVector, 0}
	storeVector = []byte{opVector, 11}
)

// fuse uses one instruction where Go writes several: for a load or store at an offset, a float loaded into every lane,
// and a test of whether a vector has any bit set.
func fuse(body []byte) []byte {
	locals, rest := splitLocals(body)
	var out [][]byte
	for len(rest) > 0 {
		in, n := next(&rest), len(out)
		switch {
		case in[0] == opNop:
		case isLoad(in):
			out = withOffset(out, n, in)
		case isStore(in):
			out = withOffset(out, operandStart(out), in)
		case bytes.Equal(in, splatFloat) && out[n-1][0] == opF32Load:
			out[n-1] = slices.Concat(loadSplat, out[n-1][1:])
		case in[0] == opI64Eqz && joinsHalves(out):
			out = append(out[:n-4], anyTrue, []byte{opI32Eqz})
		default:
			out = append(out, in)
		}
	}
	return append(locals, bytes.Join(out, nil)...)
}

func isLoad(in []byte) bool {
	return in[0] >= opFirstLoad && in[0] < opFirstStore || bytes.HasPrefix(in, loadVector)
}

func isStore(in []byte) bool {
	return in[0] >= opFirstStore && in[0] <= opLastStore || bytes.HasPrefix(in, storeVector)
}

// withOffset appends a load or store whose address ends before code[end], and moves a constant that is added last into it.
// An offset does not wrap round as a sum does, but no sum that gives a valid address wraps by so small a constant.
func withOffset(code [][]byte, end int, access []byte) [][]byte {
	if end < 2 || code[end-1][0] != opI32Add || code[end-2][0] != opI32Const || access[len(access)-1] != 0 {
		return append(code, access)
	}
	constant := code[end-2][1:]
	negative := constant[len(constant)-1]&0x40 != 0
	offset := uvarint(&constant)
	if negative || offset > lowestAddress {
		return append(code, access)
	}
	return append(slices.Delete(code, end-2, end), binary.AppendUvarint(bytes.Clone(access[:len(access)-1]), uint64(offset)))
}

// joinsHalves reports whether code ends with the bitwise or of a vector's two halves.
func joinsHalves(code [][]byte) bool {
	if len(code) < 5 {
		return false
	}
	first, low, second, high, join := code[len(code)-5], code[len(code)-4], code[len(code)-3], code[len(code)-2], code[len(code)-1]
	return (first[0] == opLocalGet || first[0] == opLocalTee) && second[0] == opLocalGet && bytes.Equal(first[1:], second[1:]) &&
		bytes.Equal(low, lowHalf) && bytes.Equal(high, highHalf) && join[0] == opI64Or
}
