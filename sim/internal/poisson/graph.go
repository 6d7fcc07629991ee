package poisson

// graph is a coarse level whose nodes are the connected parts of each block of cells.
// Node 0 stands for all that is no unknown.
type graph struct {
	nodes []node
	// edges are in rising order of their lower node, so one pass over them is a Gauss–Seidel sweep.
	edges []edge
	// pending holds the edges while they are merged, as a list per lower node.
	pending []pendingEdge
}

type node struct {
	// column and row are those of the node's block.
	column, row int32
	// parent is the node of the next graph that holds this one.
	parent int32
	// list is one more than the index of the node's first pending edge.
	list     int32
	diagonal float32
	// sum is b plus the pull of the neighbours so far, so that x = sum·inverse.
	sum, inverse float32
}

type edge struct {
	low, high int32
	link      float32
}

type pendingEdge struct {
	high, next int32
	link       float32
}

// addGraph appends an empty graph, in the memory of an earlier one if there was any.
func (s *System) addGraph() *graph {
	n := len(s.graphs)
	if n == cap(s.graphs) {
		s.graphs = append(s.graphs, graph{})
	}
	s.graphs = s.graphs[:n+1]
	g := &s.graphs[n]
	g.nodes, g.edges, g.pending = append(g.nodes[:0], node{}), g.edges[:0], g.pending[:0]
	return g
}

// buildGraphs copies a level as a graph, where cell k is node k + 1, and coarsens that until no edge is left.
func (s *System) buildGraphs(l *level) {
	g, stride := s.addGraph(), l.stride()
	for j := range l.h {
		for i := range stride {
			at, id := l.index(j*stride+i), int32(len(g.nodes))
			g.nodes = append(g.nodes, node{column: int32(i), row: int32(j), diagonal: l.diagonal[at]})
			if l.east[at] > 0 {
				g.edges = append(g.edges, edge{id, id + 1, l.east[at]})
			}
			if l.south[at] > 0 {
				g.edges = append(g.edges, edge{id, id + int32(stride), l.south[at]})
			}
		}
	}
	for more := true; more; more = len(g.edges) > 0 {
		g = s.addGraph()
		fine := &s.graphs[len(s.graphs)-2]
		fine.groupNodes(g)
		fine.mergeEdges(g)
	}
}

// groupNodes makes a coarse node for each set of nodes that are linked within a block.
func (g *graph) groupNodes(coarse *graph) {
	nodes := g.nodes
	for i := range nodes {
		nodes[i].parent = int32(i)
	}
	for _, e := range g.edges {
		if a, b := &nodes[e.low], &nodes[e.high]; (a.column^b.column)|(a.row^b.row) < 2 {
			first, second := g.root(e.low), g.root(e.high)
			nodes[max(first, second)].parent = min(first, second)
		}
	}
	// A node's parent comes before it, so has its coarse number by the time it is asked.
	for i := range nodes {
		switch n := &nodes[i]; {
		case n.diagonal == 0:
			n.parent = 0
		case n.parent == int32(i):
			n.parent = int32(len(coarse.nodes))
			coarse.nodes = append(coarse.nodes, node{column: n.column >> 1, row: n.row >> 1, diagonal: n.diagonal / 2})
		default:
			n.parent = nodes[n.parent].parent
			coarse.nodes[n.parent].diagonal += n.diagonal / 2
		}
	}
}

func (g *graph) root(i int32) int32 {
	for g.nodes[i].parent != i {
		i = g.nodes[i].parent
	}
	return i
}

// mergeEdges sums and halves the links between coarse nodes, as [Solver.coarsen] does.
func (g *graph) mergeEdges(coarse *graph) {
	for _, e := range g.edges {
		a, b := g.nodes[e.low].parent, g.nodes[e.high].parent
		low, high := &coarse.nodes[min(a, b)], max(a, b)
		if a == b {
			low.diagonal -= e.link
			if low.diagonal < roundingShare*e.link {
				low.diagonal = 0
			}
			continue
		}
		at := low.list
		for at != 0 && coarse.pending[at-1].high != high {
			at = coarse.pending[at-1].next
		}
		if at == 0 {
			coarse.pending = append(coarse.pending, pendingEdge{high: high, next: low.list})
			at = int32(len(coarse.pending))
			low.list = at
		}
		coarse.pending[at-1].link += e.link / 2
	}
	for i := range coarse.nodes {
		for at := coarse.nodes[i].list; at != 0; at = coarse.pending[at-1].next {
			coarse.edges = append(coarse.edges, edge{int32(i), coarse.pending[at-1].high, coarse.pending[at-1].link})
		}
	}
}

// correctByGraphs is the coarse correction of the last level, whose red cell m is node 2m + 1.
func (s *System) correctByGraphs(l *level, g *workspace, shift float32) {
	cells, coarse := s.graphs[0].nodes[1:], &s.graphs[1]
	x, b, product := l.colour(g.x, red), l.colour(g.b, red), l.colour(g.product, red)
	coarse.reset(4 * shift)
	for k := 0; k < len(cells); k += 2 {
		coarse.nodes[cells[k].parent].sum += b.Get(k>>1) - product.Get(k>>1)
	}
	cycleGraphs(s.graphs[1:], 4*shift)
	for k := 0; k < len(cells); k += 2 {
		x.Set(k>>1, x.Get(k>>1)+coarse.nodes[cells[k].parent].x())
	}
}

func (n *node) x() float32 { return float32(n.sum * n.inverse) }

func (g *graph) reset(shift float32) {
	for i := range g.nodes {
		n := &g.nodes[i]
		n.sum, n.inverse = 0, 0
		if n.diagonal > 0 {
			n.inverse = 1 / (n.diagonal + shift)
		}
	}
}

// cycleGraphs is a V-cycle with one sweep forward and one back. The first graph's sums hold b.
func cycleGraphs(graphs []graph, shift float32) {
	nodes, edges := graphs[0].nodes, graphs[0].edges
	if len(edges) == 0 {
		return
	}
	for _, e := range edges {
		nodes[e.high].sum += float32(e.link * nodes[e.low].x())
	}
	// What is left of a node's equation is the pull of the nodes that were relaxed after it.
	coarse := &graphs[1]
	coarse.reset(4 * shift)
	for _, e := range edges {
		coarse.nodes[nodes[e.low].parent].sum += float32(e.link * nodes[e.high].x())
	}
	cycleGraphs(graphs[1:], 4*shift)
	for _, e := range edges {
		nodes[e.high].sum += float32(e.link * coarse.nodes[nodes[e.low].parent].x())
	}
	for i := len(edges) - 1; i >= 0; i-- {
		e := &edges[i]
		nodes[e.low].sum += float32(e.link * nodes[e.high].x())
	}
}
