package main

import (
	"encoding/binary"
	"slices"
)

// instruction is one of a function, and where it stands.
type instruction struct {
	code []byte
	// depth is how many blocks are open before it, and partDepth how many are at the top level of its part.
	depth, partDepth int
	// backTo is the instruction that a backward jump leads to, and 0 in all others.
	backTo int
}

// closeLoops turns the innermost loops of vector code into WebAssembly loops. Go closes a loop by a jump through the
// function's br_table (see [jumpDirectly]), which costs a kernel an indirect branch in each round, and its constants
// their registers. Since Go enters a loop in the middle, the jump is replaced by a copy of all that it goes round.
// Forward jumps must be direct already.
func closeLoops(body []byte) []byte {
	out, code := decode(body)
	for i, in := range code {
		end := i
		for in.backTo > 0 && end < len(code) && !code[end].endsPart() {
			end++
		}
		if in.backTo > 0 && isKernel(code, in.backTo, end) {
			out = appendLoop(out, code[in.backTo:end], in)
		} else {
			out = append(out, in.code...)
		}
	}
	return out
}

func (in instruction) isVector() bool { return in.code[0] == opVector }

func (in instruction) endsPart() bool { return in.code[0] == opEnd && in.depth == in.partDepth }

// decode returns a function's locals and its instructions. A jump through the br_table counts as one.
func decode(body []byte) (locals []byte, code []instruction) {
	locals, rest := splitLocals(body)
	var (
		depth, partDepth, loop int
		blockOf                []int
		partAfter              = map[int]int{} // for each block of the br_table that has ended, the next instruction
	)
	for len(rest) > 0 {
		in := instruction{depth: depth, partDepth: partDepth}
		place, label, after := readJump(rest)
		if after != nil && depth-label == loop && place < len(blockOf) {
			in.code, in.backTo, rest = rest[:len(rest)-len(after)], partAfter[blockOf[place]], after
		} else {
			in.code = next(&rest)
		}
		code = append(code, in)
		switch op := in.code[0]; {
		case op == opBlock, op == opIf, op == opLoop:
			depth++
			if op == opLoop && blockOf == nil {
				loop = depth
			}
		case in.endsPart():
			partAfter[depth] = len(code)
			depth, partDepth = depth-1, depth-1
		case op == opEnd:
			depth--
		case op == opBrTable && blockOf == nil && loop > 0:
			labels := in.code[1:]
			for range uvarint(&labels) + 1 {
				blockOf = append(blockOf, depth-uvarint(&labels))
			}
			partDepth = depth
		}
	}
	return locals, code
}

// isKernel reports whether the instructions from start up to end are vector code whose backward jumps all lead
// to the start, and are followed by another part. A loop with a branch in it has one such jump for each way.
func isKernel(code []instruction, start, end int) bool {
	vectors := false
	for _, in := range code[start:end] {
		if in.code[0] == opBrTable || in.backTo > 0 && in.backTo != start {
			return false
		}
		vectors = vectors || in.isVector()
	}
	return vectors && end < len(code) && code[end].depth > dispatchDepth(code)
}

// dispatchDepth returns the depth of the loop round the br_table.
func dispatchDepth(code []instruction) int {
	return code[slices.IndexFunc(code, func(in instruction) bool { return in.code[0] == opLoop })].depth + 1
}

// appendLoop appends whole parts as a loop that stands in place of their last backward jump.
func appendLoop(out []byte, parts []instruction, jump instruction) []byte {
	branch := func(op byte, label int) { out = binary.AppendUvarint(append(out, op), uint64(label)) }
	outer := jump.partDepth
	out = append(out, opLoop, noResult)
	for range parts[0].depth - outer {
		out = append(out, opBlock, noResult)
	}
	for _, in := range parts {
		op, operand := in.code[0], in.code[1:]
		switch {
		case in.backTo > 0:
			branch(opBr, in.depth-outer)
		case op == opBr, op == opBrIf:
			label := uvarint(&operand)
			if in.depth-label <= outer {
				// Its target lies outside the copy, which stands deeper than the original.
				label += jump.depth - outer + 1
			}
			branch(op, label)
		default:
			out = append(out, in.code...)
		}
	}
	out = append(out, opEnd)
	branch(opBr, jump.depth-outer)
	return out
}
