package main

import (
	"bytes"
	"encoding/binary"
)

const (
	headerSize  = 8
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b
)

// uvarint takes one LEB128 number off the front of a slice.
func uvarint(rest *[]byte) int {
	n, size := binary.Uvarint(*rest)
	*rest = (*rest)[size:]
	return int(n)
}

// rewriteMemory returns the module with its starting memory as edit leaves it.
func rewriteMemory(module []byte, edit func(memory []byte) error) ([]byte, error) {
	out := bytes.Clone(module[:headerSize])
	for rest := module[headerSize:]; len(rest) > 0; {
		id := rest[0]
		rest = rest[1:]
		size := uvarint(&rest)
		section := rest[:size]
		rest = rest[size:]
		if id == dataSection {
			memory := readSegments(section)
			if err := edit(memory); err != nil {
				return nil, err
			}
			section = writeSegments(memory)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out, nil
}

func readSegments(section []byte) (memory []byte) {
	for range uvarint(&section) {
		section = section[2:] // the memory's index, and opI32Const
		address := uvarint(&section)
		section = section[1:] // opEnd
		size := uvarint(&section)
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		copy(memory[address:], section[:size])
		section = section[size:]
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
		// The address is a signed number. Padded to five bytes, it has no sign bit to get wrong.
		segments = append(segments, 0, opI32Const)
		for shift := 0; shift < 28; shift += 7 {
			segments = append(segments, byte(address>>shift)|0x80)
		}
		segments = append(segments, 0, opEnd)
		segments = append(binary.AppendUvarint(segments, uint64(len(segment))), segment...)
		count++
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}
