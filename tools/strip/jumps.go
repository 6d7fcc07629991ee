package main

import (
	"bytes"
	"encoding/binary"
)

// jumpDirectly shortens a function's forward jumps. Go compiles a function to
//
//	loop  block … block  br_table (local 0)  end  part 0  end  part 1 …  end
//
// and each jump to "i32.const place; local.set 0; br loop". A later part starts at the end of a
// block that is still open, so one br reaches it.
func jumpDirectly(body []byte) []byte {
	out, rest := splitLocals(body)
	var (
		depth   int   // how many blocks are open
		loop    int   // the depth of the dispatching loop
		blockOf []int // for each place, the depth of the block that ends just before it
		ahead   int   // the blocks up to this depth have not ended yet
	)
	for len(rest) > 0 {
		place, label, after := readJump(rest)
		if after != nil && depth-label == loop && place < len(blockOf) && blockOf[place] <= ahead {
			out, rest = binary.AppendUvarint(append(out, opBr), uint64(depth-blockOf[place])), after
			continue
		}
		instruction := next(&rest)
		switch instruction[0] {
		case opLoop:
			depth++
			if blockOf == nil {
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
