package main

import (
	"bytes"
	"encoding/binary"
)

// placeBits is how many low bits of a return address say where in its function it is.
const placeBits = 16

// unwindingEnd is how a function that makes calls ends: its outermost block closes, and it returns 1 to say that the
// goroutine has been switched.
var unwindingEnd = []byte{opEnd, opI32Const, 1, opEnd}

// evenCalls makes the code around every call alike, so that it compresses. Go follows each call with a branch out of
// the outermost block, whose label differs with the depth: that becomes a return. Before each it stores a return
// address, whose high bits number the function: those move to a new local, the first after the function's one parameter.
func evenCalls(body []byte) []byte {
	groups, rest := splitLocals(body)
	if !bytes.HasSuffix(rest, unwindingEnd) {
		return body
	}
	const baseLocal = 1
	var code []byte
	for depth, base := 0, 0; len(rest) > 0; {
		in := next(&rest)
		switch op, operand := in[0], in[1:]; {
		case op == opBlock, op == opLoop, op == opIf:
			depth++
		case op == opEnd:
			depth--
		case op == opBrIf && uvarint(&operand) == depth-1:
			in = []byte{opIf, noResult, opI32Const, 1, opReturn, opEnd}
		case op >= opLocalGet && op <= opLocalTee && in[1] >= baseLocal:
			in = binary.AppendUvarint([]byte{op}, uint64(uvarint(&operand)+1))
		case op == opI64Const && bytes.HasSuffix(code, pushReturnAddress(baseLocal+1)):
			address := uvarint(&operand)
			if base == 0 {
				base = address >> placeBits << placeBits
				code = append(append(appendSigned([]byte{opI64Const}, base), opLocalSet, baseLocal), code...)
			}
			in = append(appendSigned([]byte{opLocalGet, baseLocal, opI64Const}, address-base), opI64Add)
		}
		code = append(code, in...)
	}
	count := uvarint(&groups)
	locals := append(binary.AppendUvarint(nil, uint64(count+1)), 1, typeI64)
	return append(append(locals, groups...), code...)
}

// resumePlaces returns the places at which a goroutine can come back into a function: where each call returns to, and,
// after a recovered panic, just before the call that runs deferred functions. A constant argument in a frame of 8 bytes
// looks like a return address, and adds a needless place.
func resumePlaces(body []byte, runsDeferred func(function int) bool) (places []int) {
	_, code := splitLocals(body)
	for rest := code; len(rest) > 0; {
		before, in := code[:len(code)-len(rest)], next(&rest)
		switch op, operand := in[0], in[1:]; {
		case op == opI64Const && bytes.HasSuffix(before, pushReturnAddress(1)):
			places = append(places, uvarint(&operand)&(1<<placeBits-1))
		case op == opCall && len(places) > 0 && runsDeferred(uvarint(&operand)):
			places = append(places, places[len(places)-1]-1)
		}
	}
	return places
}

// pushReturnAddress lowers the stack pointer, which is in the given local, by 8, and leaves it as the place for a store.
func pushReturnAddress(local byte) []byte {
	return []byte{opLocalGet, local, opI32Const, 8, opI32Sub, opLocalTee, local, opGlobalSet, 0, opLocalGet, local}
}
