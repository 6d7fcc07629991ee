package main

import (
	"bytes"
	"encoding/binary"
)

const (
	opUnreachable = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrTable     = 0x0e
	opLocalSet    = 0x21
	opI32Const    = 0x41
)

// jumpDirectly shortens a function's forward jumps. Go compiles a function to
//
//	loop  block … block  br_table (local 0)  end  part 0  end  part 1 …  end
//
// and each jump to "i32.const place; local.set 0; br loop". A later part starts at the end of a
// block that is still open, so one br reaches it.
func jumpDirectly(body []byte) []byte {
	rest := body
	for range 2 * uvarint(&rest) {
		uvarint(&rest) // the locals' counts and types
	}
	out := bytes.Clone(body[:len(body)-len(rest)])
	var (
		depth   int   // how many blocks are open
		loop    int   // the depth of the dispatching loop
		blockOf []int // for each place, the depth of the block that ends just before it
		ahead   int   // the blocks up to this depth have not ended yet
	)
	for len(rest) > 0 {
		if place, label, after := readJump(rest); after != nil && depth-label == loop && place < len(blockOf) && blockOf[place] <= ahead {
			out, rest = binary.AppendUvarint(append(out, opBr), uint64(depth-blockOf[place])), after
			continue
		}
		instruction := next(&rest)
		switch instruction[0] {
		case opLoop:
			if depth++; blockOf == nil {
				loop = depth
			}
		case opBlock, opIf:
			depth++
		case opEnd:
			depth--
			ahead = min(ahead, depth)
		case opBrTable:
			if labels := instruction[1:]; blockOf == nil && loop > 0 {
				for range uvarint(&labels) + 1 {
					blockOf = append(blockOf, depth-uvarint(&labels))
				}
				ahead = depth
			}
		}
		out = append(out, instruction...)
	}
	return out
}

// readJump reads "i32.const place; local.set 0; br label". After is nil if the code is something else.
func readJump(code []byte) (place, label int, after []byte) {
	if code[0] != opI32Const {
		return 0, 0, nil
	}
	code = code[1:]
	place = uvarint(&code)
	code, found := bytes.CutPrefix(code, []byte{opLocalSet, 0, opBr})
	if !found {
		return 0, 0, nil
	}
	label = uvarint(&code)
	return place, label, code
}

// next takes one instruction off the front of the code.
func next(code *[]byte) []byte {
	whole, op := *code, (*code)[0]
	*code = whole[1:]
	numbers, raw := 0, 0 // how many LEB128 numbers follow, and then how many bytes
	switch {
	case op == opBrTable:
		numbers = uvarint(code) + 1
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		numbers = 2
	case op >= opBlock && op <= opIf, op == opBr, op == 0x0d, op == 0x10, op >= 0x20 && op <= 0x24, op >= 0x3f && op <= 0x42:
		numbers = 1
	case op == 0x43: // f32.const
		raw = 4
	case op == 0x44: // f64.const
		raw = 8
	case op == 0xfc: // saturating conversions, memory.copy and memory.fill
		numbers = map[int]int{10: 2, 11: 1}[uvarint(code)]
	case op == 0xfd:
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
