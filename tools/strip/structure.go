package main

import (
	"encoding/binary"
	"maps"
	"slices"
)

// structure gives a function real loops and direct branches in place of its jumps through the table, which cost an
// indirect branch each and keep values out of registers. The table stays for the given places, at which the function
// resumes, and for the loops round those.
//
// The method is Ramsey's ("Beyond Relooper", 2022): a part that only one jump leads to is written in its place, and
// any other follows a block that encloses its immediate dominator.
func structure(body []byte, resumes []int) []byte {
	locals, code := splitLocals(body)
	g := readFlowGraph(code)
	if g == nil {
		return body
	}
	w := writer{out: append(locals, g.prologue...), nodes: map[*part]*node{}, table: g.table, places: map[int]bool{0: true}}
	for _, place := range resumes {
		if place < len(w.table) {
			w.places[place] = true
		}
	}
	w.sort()
	w.findLoops()
	w.nest()
	w.writeTree(&w.root, nil)
	return append(w.out, opUnreachable, opEnd)
}

// node is a part, and where it will stand.
type node struct {
	*part
	// rank is its place in reverse postorder. A jump to a higher rank is forward.
	rank int
	// sources has the start of each jump to it.
	sources   []*node
	dominator *node
	// loop holds the nodes of the loop that it heads, if that can be a real one.
	loop map[*node]bool
	// inside and after are the nodes that follow a block round it: those in its loop, and those past it.
	inside, after []*node
	// labelled says that it is in such a list, and so is reached by a branch.
	labelled bool
	// entry says that the table leads to it.
	entry bool
}

type writer struct {
	out   []byte
	table []*part
	// places are those that the table must keep.
	places map[int]bool
	// root stands for the table. It heads a loop if any jump goes through the table.
	root   node
	nodes  map[*part]*node
	sorted []*node
	// labels has, for each open block, the node that a branch to it leads to.
	labels []*node
}

// sort finds the parts that can run, in reverse postorder.
func (w *writer) sort() {
	var visit func(p *part) *node
	visit = func(p *part) *node {
		if n := w.nodes[p]; n != nil {
			return n
		}
		n := &node{part: p}
		w.nodes[p] = n
		for _, in := range p.code {
			if in.target != nil {
				target := visit(in.target)
				target.sources = append(target.sources, n)
			}
		}
		w.sorted = append(w.sorted, n)
		return n
	}
	for place, p := range w.table {
		if w.places[place] {
			visit(p).entry = true
		}
	}
	slices.Reverse(w.sorted)
	for i, n := range w.sorted {
		n.rank = i + 1
	}
}

// findLoops finds the natural loops. One that can be entered in the middle goes round through the table.
func (w *writer) findLoops() {
	for again := true; again; {
		again = false
		for _, head := range w.sorted {
			loop, natural := head.naturalLoop()
			head.loop = loop
			if !natural {
				again = again || !head.entry
				head.entry, w.places[head.place], w.root.loop = true, true, map[*node]bool{}
			}
		}
	}
}

// naturalLoop walks back from the backward jumps to a node. The loop is not natural if that finds another way in.
func (head *node) naturalLoop() (loop map[*node]bool, natural bool) {
	pending := slices.DeleteFunc(slices.Clone(head.sources), func(n *node) bool { return n.rank < head.rank })
	if len(pending) == 0 {
		return nil, true
	}
	for loop = map[*node]bool{head: true}; len(pending) > 0; pending = pending[1:] {
		if n := pending[0]; !loop[n] {
			if n.entry {
				return nil, false
			}
			loop[n], pending = true, append(pending, n.sources...)
		}
	}
	return loop, true
}

// nest finds the dominators, and gives each node that needs a label to the one that it follows.
func (w *writer) nest() {
	for _, n := range w.sorted {
		forward := 0
		for _, source := range n.sources {
			if source.rank < n.rank {
				n.dominator, forward = commonDominator(n.dominator, source), forward+1
			}
		}
		if n.entry {
			n.dominator = &w.root
		}
		list := &n.dominator.inside
		n.labelled = forward > 1 || n.entry
		for head := n.dominator; head != nil; head = head.dominator {
			if head.loop[n.dominator] && !head.loop[n] {
				list, n.labelled = &head.after, true
			}
		}
		if n.labelled {
			*list = append(*list, n)
		}
	}
}

func commonDominator(a, b *node) *node {
	for a != nil && a != b {
		if a.rank < b.rank {
			a, b = b, a
		}
		a = a.dominator
	}
	return b
}

// writeTree writes a node and those that it dominates. What is written next is the start of following, if that is not nil.
func (w *writer) writeTree(n, following *node) {
	w.writeBlocks(n.after, following, func(following *node) {
		if n.loop != nil {
			w.open(opLoop, n)
			defer w.close()
		}
		w.writeBlocks(n.inside, following, func(following *node) { w.writeCode(n, following) })
	})
}

// writeBlocks writes the nodes in turn, each after a block round all that comes before it.
func (w *writer) writeBlocks(nodes []*node, following *node, writeFirst func(following *node)) {
	for _, n := range slices.Backward(nodes) {
		w.open(opBlock, n)
	}
	order := append(slices.Clone(nodes), following)
	writeFirst(order[0])
	for i, n := range nodes {
		w.close()
		w.writeTree(n, order[i+1])
	}
}

func (w *writer) writeCode(n, following *node) {
	if n == &w.root {
		w.writeTable()
		return
	}
	for i, in := range n.code {
		switch target := w.nodes[in.target]; {
		case target != nil && i == len(n.code)-1:
			w.writeJump(n, target, following)
		case target != nil:
			w.writeJump(n, target, nil)
		case in.is(opBlock), in.is(opLoop), in.is(opIf):
			w.out, w.labels = append(w.out, in.code...), append(w.labels, nil)
		case in.is(opEnd):
			w.close()
		default:
			w.out = append(w.out, in.code...)
		}
	}
}

func (w *writer) writeJump(from, to, following *node) {
	switch backward := to.rank <= from.rank; {
	case backward && to.loop == nil:
		w.out = append(appendSigned(append(w.out, opI32Const), to.place), opLocalSet, 0)
		w.writeBranch(&w.root)
	case !backward && !to.labelled:
		w.writeTree(to, following)
	case backward || to != following:
		w.writeBranch(to)
	}
}

// writeTable gives a place that is not kept the label of the last one that is, since runs compress.
func (w *writer) writeTable() {
	if len(w.root.inside) == 1 {
		return
	}
	last, label := slices.Max(slices.Collect(maps.Keys(w.places))), 0
	w.out = binary.AppendUvarint(append(w.out, opLocalGet, 0, opBrTable), uint64(last))
	for place, p := range w.table[:last+1] {
		if w.places[place] {
			label = w.label(w.nodes[p])
		}
		w.out = binary.AppendUvarint(w.out, uint64(label))
	}
}

func (w *writer) writeBranch(to *node) {
	w.out = binary.AppendUvarint(append(w.out, opBr), uint64(w.label(to)))
}

func (w *writer) label(to *node) int { return len(w.labels) - 1 - slices.Index(w.labels, to) }

func (w *writer) open(op byte, leadsTo *node) {
	w.out, w.labels = append(w.out, op, noResult), append(w.labels, leadsTo)
}

func (w *writer) close() { w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1] }
