package main

import (
	"bytes"
	"slices"
)

// narrowOps maps the 64-bit sum and difference to the 32-bit ones, which give the same low half.
var narrowOps = map[byte]byte{opI64Add: opI32Add, opI64Sub: opI32Sub}

// narrowAddresses computes addresses and conditions in 32 bits. Go works them out in 64 and then cuts each one
// short, which takes a machine instruction of its own for every load and store.
func narrowAddresses(body []byte) []byte {
	locals, rest := splitLocals(body)
	var out [][]byte
	for len(rest) > 0 {
		in, last := next(&rest), len(out)-1
		switch op := in[0]; {
		case op == opWrap:
			out = wrapped(out)
		case op == opI64Eqz && out[last][0] == opExtend:
			out[last] = []byte{opI32Eqz}
		case op == opIf && last > 0 && out[last][0] == opI32Eqz && out[last-1][0] == opI32Eqz:
			out = append(out[:last-1], in)
		default:
			out = append(out, in)
		}
	}
	return append(locals, bytes.Join(out, nil)...)
}

// wrapped returns code that leaves the low half of the 64-bit value that the given code leaves. It reuses its memory.
func wrapped(code [][]byte) [][]byte {
	last := len(code) - 1
	op, right := code[last][0], operandStart(code[:last])
	switch {
	case op == opExtend:
		return code[:last]
	case narrowOps[op] != 0 && right >= 0:
		operand := wrapped(slices.Clone(code[right:last]))
		return append(append(wrapped(code[:right]), operand...), []byte{narrowOps[op]})
	case op == opI64Shl && isSmallConstant(code[last-1]) && code[last-1][1] < 32:
		bits := code[last-1][1]
		return append(wrapped(code[:last-1]), []byte{opI32Const, bits}, []byte{opI32Shl})
	case isSmallConstant(code[last]):
		return append(code[:last], append([]byte{opI32Const}, code[last][1:]...))
	}
	return append(code, []byte{opWrap})
}

// isSmallConstant reports whether an instruction is a 64-bit constant of at most 28 bits, which is written as in 32.
func isSmallConstant(in []byte) bool { return in[0] == opI64Const && len(in) <= 5 }

// operandStart returns where the value that code leaves begins, or −1 unless it is sums and loads of locals and constants.
func operandStart(code [][]byte) int {
	for i, needed := len(code)-1, 1; i >= 0; i-- {
		switch op := code[i][0]; {
		case op == opLocalGet, op >= opI32Const && op <= opF64Const:
			needed--
		case narrowOps[op] != 0, op == opI64Shl, op == opI32Add:
			needed++
		case isLoad(code[i]), op == opWrap, op == opExtend, op == opLocalTee:
		default:
			return -1
		}
		if needed == 0 {
			return i
		}
	}
	return -1
}
