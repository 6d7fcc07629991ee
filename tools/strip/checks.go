package main

import "regexp"

// failedCheck matches what compiled code calls when an index, a slice, a pointer, a divisor or a shift fails its check.
var failedCheck = regexp.MustCompile(`^runtime\.(goPanicIndex|goPanicSlice|sigpanic$|panicdivide$|panicshift$|panicunsafe)`)

// trapFailedChecks makes each failed check a WebAssembly trap. The check stays, and still ends the program. What goes is
// the code that passes its operands and its place to the panic's message, which is most of its size.
func trapFailedChecks(body []byte, fails func(function int) bool) []byte {
	out, rest := splitLocals(body)
	// straight is where the code begins that runs whenever the present instruction does. After a trap, none runs until a block ends.
	straight, dead := len(out), false
	for len(rest) > 0 {
		in := next(&rest)
		op, operand := in[0], in[1:]
		dead = dead && (op < opBlock || op > opEnd)
		switch {
		case dead:
		case op == opCall && fails(uvarint(&operand)):
			out, dead = append(out[:straight], opUnreachable), true
		default:
			out = append(out, in...)
			if op <= opReturn {
				straight = len(out)
			}
		}
	}
	return out
}
