package main

import "bytes"

// The opcodes that the rewrites read or write.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opF32Load      = 0x2a
	opFirstStore   = 0x36
	opLastStore    = 0x3e
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI64Eqz       = 0x50
	opI32Add       = 0x6a
	opI32Sub       = 0x6b
	opI32Shl       = 0x74
	opI64Add       = 0x7c
	opI64Sub       = 0x7d
	opI64Or        = 0x84
	opI64Shl       = 0x86
	opWrap         = 0xa7
	opExtend       = 0xad
	opVector       = 0xfd
)

// noResult is the type of a block that leaves nothing on the stack, and typeI64 that of a 64-bit integer.
const noResult, typeI64 = 0x40, 0x7e

// splitLocals returns a copy of a function's list of locals, and its code.
func splitLocals(body []byte) (locals, code []byte) {
	code = body
	for range 2 * uvarint(&code) {
		uvarint(&code)
	}
	return bytes.Clone(body[:len(body)-len(code)]), code
}

// appendSigned appends a number as signed LEB128.
func appendSigned(out []byte, n int) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

// next takes one instruction off the front of the code.
func next(code *[]byte) []byte {
	whole, op := *code, (*code)[0]
	*code = whole[1:]
	numbers, raw := 0, 0 // how many LEB128 numbers follow, and then how many bytes
	switch {
	case op == opBrTable:
		numbers = uvarint(code) + 1
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		numbers = 2
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= 0x3f && op <= opI64Const:
		numbers = 1
	case op == opF32Const:
		raw = 4
	case op == opF64Const:
		raw = 8
	case op == 0xfc: // saturating conversions, memory.copy and memory.fill
		numbers = map[int]int{10: 2, 11: 1}[uvarint(code)]
	case op == opVector:
		numbers, raw = simdOperands(uvarint(code))
	}
	for ; numbers > 0; *code = (*code)[1:] {
		if (*code)[0] < 0x80 {
			numbers--
		}
	}
	*code = (*code)[raw:]
	return whole[:len(whole)-len(*code)]
}

func simdOperands(op int) (numbers, raw int) {
	switch {
	case op <= 11, op == 92, op == 93: // loads and stores
		return 2, 0
	case op == 12, op == 13: // v128.const and shuffle
		return 0, 16
	case op >= 21 && op <= 34: // one lane
		return 0, 1
	case op >= 84 && op <= 91: // one lane in memory
		return 2, 1
	}
	return 0, 0
}
