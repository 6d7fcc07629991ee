package main

import (
	"bytes"
	"encoding/binary"
	"regexp"
)

const (
	headerSize    = 8
	dataSection   = 11
	customSection = 0
	importSection = 2
	codeSection   = 10
)

// uvarint takes one LEB128 number off the front of a slice.
func uvarint(rest *[]byte) int {
	n, size := binary.Uvarint(*rest)
	*rest = (*rest)[size:]
	return int(n)
}

type section struct {
	id       byte
	contents []byte
}

// strip returns the module with shorter code, less starting memory, and no custom sections.
func strip(module []byte) ([]byte, error) {
	var sections []section
	var imports int
	var names map[int]string
	for rest := module[headerSize:]; len(rest) > 0; {
		id := rest[0]
		rest = rest[1:]
		contents := sized(&rest)
		if peek := contents; id == importSection {
			imports = uvarint(&peek)
		} else if id == customSection && string(sized(&peek)) == "name" {
			names = readNames(peek)
		}
		if id != customSection {
			sections = append(sections, section{id, contents})
		}
	}

	out := bytes.Clone(module[:headerSize])
	for _, s := range sections {
		switch s.id {
		case codeSection:
			s.contents = shortenCode(s.contents, names, imports)
		case dataSection:
			memory := readSegments(s.contents)
			if err := dropTraceTables(memory); err != nil {
				return nil, err
			}
			s.contents = writeSegments(memory)
		}
		out = appendSized(append(out, s.id), s.contents)
	}
	return out, nil
}

// readNames reads the functions' names, which are all that Go's name section holds.
func readNames(section []byte) map[int]string {
	section = section[1:] // the subsection's kind
	list, names := sized(&section), map[int]string{}
	for range uvarint(&list) {
		index := uvarint(&list)
		names[index] = string(sized(&list))
	}
	return names
}

// sized takes a count and that many bytes off the front of a slice.
func sized(rest *[]byte) []byte {
	size := uvarint(rest)
	taken := (*rest)[:size]
	*rest = (*rest)[size:]
	return taken
}

func appendSized(out, contents []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(contents))), contents...)
}

// unused matches the runtime's execution tracer, profilers and debugging printers, and what joins plugins. They run only
// under runtime/trace, runtime/pprof, plugin or GODEBUG, which the module has none of, or after a fault has printed its message.
var unused = regexp.MustCompile(`^runtime\.(` +
	`(__)?trace(Locker|Writer|EventWriter|Advance|Map|Region|String|Stack|Type|SchedRes|Buf|ReadCPU|SyncBatch|Register)|` +
	`makeTraceFrame|schedtrace|printScavTrace|checkFinalizersAndCleanups|gcDumpObject|__profBuf_|` +
	`dump(Stacks|Types)Rec|fpunwindExpand|startPCForTrace|goStatusToTraceGoStatus|traceStopReadCPU|traceThreadDestroy|` +
	`stkbucket|saveblockevent|saveBlockEventStack|doRecordGoroutineProfile|find(GoroutineLeaks|MaybeRunnableGoroutines)|` +
	`(set|run)Checkmark|typesEqual|printcreatedby|__mspan_.reportZombies|` +
	`goroutineheader|traceback(1|2|someothers|Hexdump)|print(Args|Ancestor|OneCgo|Cgo)|hexdump|__hexdumper_)`)

func shortenCode(section []byte, names map[int]string, imports int) []byte {
	failing := map[int]bool{}
	for function, name := range names {
		failing[function] = failedCheck.MatchString(name)
	}
	count := uvarint(&section)
	out := binary.AppendUvarint(nil, uint64(count))
	for i := range count {
		body := sized(&section)
		if unused.MatchString(names[imports+i]) {
			out = appendSized(out, []byte{0, opUnreachable, opEnd})
			continue
		}
		body = trapFailedChecks(body, func(function int) bool { return failing[function] })
		resumes := resumePlaces(body, func(function int) bool { return names[function] == "runtime.deferreturn" })
		out = appendSized(out, structure(evenCalls(fuse(narrowAddresses(body))), resumes))
	}
	return out
}

func readSegments(section []byte) (memory []byte) {
	for range uvarint(&section) {
		section = section[2:] // the memory's index, and opI32Const
		address := uvarint(&section)
		section = section[1:] // opEnd
		segment := sized(&section)
		memory = append(memory, make([]byte, max(address+len(segment)-len(memory), 0))...)
		copy(memory[address:], segment)
	}
	return memory
}

// writeSegments splits only at long runs of zeros. Go's linker splits at every short one, and the
// addresses of its 30,000 segments compress far worse than the zeros that they leave out.
func writeSegments(memory []byte) []byte {
	gap := make([]byte, 1024)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		address := len(memory) - len(rest)
		var segment []byte
		segment, _, _ = bytes.Cut(rest, gap)
		rest = rest[len(segment):]
		segments = append(appendSigned(append(segments, 0, opI32Const), address), opEnd)
		segments = appendSized(segments, segment)
		count++
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}
