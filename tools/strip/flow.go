package main

import (
	"bytes"
	"slices"
)

// Go compiles every function to one loop round a table of jumps:
//
//	loop  block … block  br_table (local 0)  end  part 0  end  part 1 …  end
//
// Local 0 is the place at which to go on. A goroutine resumes by a call with that place, and each jump is
// "i32.const place; local.set 0; br loop". This file reads that back into a control-flow graph.

// part is a basic block, but for the jumps that it may make from inside an if.
type part struct {
	code []instruction
	// place is one that leads here through the table.
	place int
}

// instruction is plain code, or a jump if it has a target.
type instruction struct {
	code   []byte
	target *part
}

func (in instruction) is(op byte) bool { return in.target == nil && in.code[0] == op }

func (in instruction) isVector() bool { return in.is(opVector) }

// flowGraph is a function's code.
type flowGraph struct {
	prologue []byte
	// table has the part of each place.
	table []*part
}

var trap = instruction{code: []byte{opUnreachable}}

// readFlowGraph returns nil for a function that has no table. No branch but a jump may leave a part.
func readFlowGraph(rest []byte) *flowGraph {
	var g flowGraph
	for rest[0] != opBlock && rest[0] != opLoop && len(rest) > 1 {
		g.prologue = append(g.prologue, next(&rest)...)
	}
	for rest[0] == opBlock || rest[0] == opLoop {
		next(&rest)
	}
	rest, found := bytes.CutPrefix(rest, []byte{opLocalGet, 0, opBrTable})
	if !found {
		return nil
	}
	var parts []*part
	for place := range uvarint(&rest) + 1 {
		if uvarint(&rest) == len(parts) {
			parts = append(parts, &part{place: place})
		}
		g.table = append(g.table, parts[len(parts)-1])
	}
	next(&rest)
	for i, p := range parts {
		following := trap
		if i+1 < len(parts) {
			following = instruction{target: parts[i+1]}
		}
		p.code = g.readPart(&rest, following)
	}
	for _, p := range slices.Backward(parts) {
		p.inlineTraps()
	}
	for _, p := range parts {
		p.invertLoop()
	}
	return &g
}

// invertLoop copies the test of a vector loop to the jump that enters it, so that each round ends with the test.
func (p *part) invertLoop() {
	last := len(p.code) - 1
	test := p.code[last].target
	closesLoop := func(in instruction) bool {
		body := in.target
		return body != nil && p.place < body.place && body.place < test.place && slices.ContainsFunc(body.code, instruction.isVector)
	}
	if test != nil && slices.ContainsFunc(test.code, closesLoop) {
		p.code = append(p.code[:last], test.code...)
	}
}

// readPart takes a part and its end off the front of the code. It leaves out what cannot run, and ends with
// the following instruction if the part runs on.
func (g *flowGraph) readPart(rest *[]byte, following instruction) (code []instruction) {
	for depth, ended := 0, false; ; {
		in := g.readInstruction(rest)
		switch {
		case in.is(opEnd) && depth == 0 && ended:
			return code
		case in.is(opEnd) && depth == 0:
			return append(code, following)
		case in.is(opEnd):
			depth--
		case in.is(opBlock), in.is(opLoop), in.is(opIf):
			depth++
		}
		if !ended {
			code = append(code, in)
			ended = depth == 0 && (in.target != nil || in.is(opReturn) || in.is(opUnreachable))
		}
	}
}

func (g *flowGraph) readInstruction(rest *[]byte) instruction {
	in := next(rest)
	if operand := in[1:]; in[0] == opI32Const && bytes.HasPrefix(*rest, []byte{opLocalSet, 0, opBr}) {
		next(rest)
		next(rest)
		return instruction{target: g.table[uvarint(&operand)]}
	}
	return instruction{code: in}
}

// inlineTraps replaces a jump to a trap by the trap.
func (p *part) inlineTraps() {
	for i, in := range p.code {
		if in.target != nil && in.target.code[0].is(opUnreachable) {
			p.code[i] = trap
		}
	}
}
