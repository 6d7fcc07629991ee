package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"runtime"
	"strings"
)

// The layout of the runtime's function tables, from runtime/symtab.go and internal/abi/symtab.go.
const (
	knownRelease = "go1.27"

	// Words of pcHeader, after its first.
	headerFuncCount = 1
	headerNames     = 4
	headerPCTables  = 7
	headerFuncs     = 8
	// The words of moduledata that point at findfunctab, at the functions' extra data, and past both.
	moduleBuckets   = 19
	moduleFuncData  = 43
	moduleTablesEnd = 44
	bucketSize      = 20

	// Bytes into _func.
	funcName        = 4
	funcSP          = 16
	funcFile        = 20
	funcLine        = 24
	funcPCDataCount = 28
	funcUnit        = 32
	funcStartLine   = 36
	funcDataCount   = 43
	funcPCData      = 44

	pcDataUnsafePoint = 0 // for preemption by signals, which WebAssembly lacks
	pcDataInlineIndex = 2
	pcDataArgLive     = 3
	dataInlineTree    = 3
	dataArgInfo       = 5
	dataArgLive       = 6
	inlinedCallSize   = 16
	noData            = ^uint32(0)
)

var (
	little      = binary.LittleEndian
	headerMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}
)

// tables rebuilds the runtime's tables of values by program counter from those that are kept.
type tables struct {
	old, kept []byte
	moved     map[uint32]uint32
	funcData  []byte
}

// dropTraceTables blanks function names, files, lines, inlining and argument lists. It keeps what
// the collector and growing stacks need: frame sizes and pointer maps.
func dropTraceTables(memory []byte) error {
	header := bytes.Index(memory, headerMagic)
	if !strings.HasPrefix(runtime.Version(), knownRelease) || header < 0 {
		return errors.New("this knows the tables of " + knownRelease + " only; check tools/strip/tables.go against the new runtime")
	}
	word := func(base, n int) int { return int(little.Uint64(memory[base+8*n:])) }
	names, pcTables, funcs := header+word(header, headerNames), header+word(header, headerPCTables), header+word(header, headerFuncs)
	// moduledata starts with pointers to the header and to the names.
	module := bytes.Index(memory, little.AppendUint64(little.AppendUint64(nil, uint64(header)), uint64(names)))

	t := tables{old: memory[pcTables:funcs], kept: []byte{0}, moved: map[uint32]uint32{0: 0}}
	t.funcData = memory[word(module, moduleFuncData):]
	for i := range word(header, headerFuncCount) {
		t.stripFunc(memory[funcs+int(little.Uint32(memory[funcs+8*i+4:])):])
	}
	coarsenBuckets(memory[word(module, moduleBuckets):word(module, moduleTablesEnd)])
	clear(memory[names:funcs])
	copy(memory[pcTables:funcs], t.kept)
	return nil
}

// coarsenBuckets makes neighbouring buckets of findfunctab alike. Each only says from which function on to search.
func coarsenBuckets(buckets []byte) {
	const functionsPerRun = 32
	for ; len(buckets) >= bucketSize; buckets = buckets[bucketSize:] {
		little.PutUint32(buckets, little.Uint32(buckets)/functionsPerRun*functionsPerRun)
	}
}

func (t *tables) stripFunc(f []byte) {
	pcDataCount := int(little.Uint32(f[funcPCDataCount:]))
	pcData, data := f[funcPCData:], f[funcPCData+4*pcDataCount:]
	for i := range int(f[funcDataCount]) {
		offset := little.Uint32(data[4*i:])
		if i == dataInlineTree && offset != noData && pcDataCount > pcDataInlineIndex {
			_, deepest := scan(t.old[little.Uint32(pcData[4*pcDataInlineIndex:]):])
			clear(t.funcData[offset:][:(deepest+1)*inlinedCallSize])
		}
		if i == dataInlineTree || i == dataArgInfo || i == dataArgLive {
			little.PutUint32(data[4*i:], noData)
		}
	}
	for _, at := range []int{funcName, funcFile, funcLine, funcUnit, funcStartLine} {
		little.PutUint32(f[at:], 0)
	}
	t.keep(f[funcSP:])
	for i := range pcDataCount {
		if i == pcDataUnsafePoint || i == pcDataInlineIndex || i == pcDataArgLive {
			little.PutUint32(pcData[4*i:], 0)
		}
		t.keep(pcData[4*i:])
	}
}

// keep moves the table that a reference points at into the new tables, and corrects the reference.
func (t *tables) keep(reference []byte) {
	from := little.Uint32(reference)
	if _, done := t.moved[from]; !done {
		size, _ := scan(t.old[from:])
		t.moved[from], t.kept = uint32(len(t.kept)), append(t.kept, t.old[from:][:size]...)
	}
	little.PutUint32(reference, t.moved[from])
}

// scan returns a table's size and its greatest value. A table is pairs of a zigzag change of value,
// from -1, and a step of the program counter. After the first pair, a change of 0 ends it.
func scan(table []byte) (size, greatest int) {
	rest, value, greatest := table, -1, -1
	for first := true; ; first = false {
		change := uvarint(&rest)
		if change == 0 && !first {
			return len(table) - len(rest), greatest
		}
		value += change>>1 ^ -(change & 1)
		greatest = max(greatest, value)
		uvarint(&rest)
	}
}
