package site

import (
	"encoding/binary"
	"iter"
	"slices"
)

// Module reads the binary format of WebAssembly that the compiler has just written.
type Module []byte

// The ids of a module's sections.
const (
	CustomSection = 0
	CodeSection   = 10
	DataSection   = 11
)

// Number reads an unsigned one.
func (m *Module) Number() int {
	n, size := binary.Uvarint(*m)
	*m = (*m)[size:]
	return int(n)
}

// Block reads something that starts with its length.
func (m *Module) Block() (b Module) {
	n := m.Number()
	b, *m = (*m)[:n], (*m)[n:]
	return b
}

// headerSize is that of a module's magic number and version.
const headerSize = 8

// Sections goes through a module's sections, with their ids.
func Sections(wasm []byte) iter.Seq2[int, Module] {
	return func(yield func(int, Module) bool) {
		for rest := Module(wasm[headerSize:]); len(rest) > 0; {
			if !yield(rest.Number(), rest.Block()) {
				return
			}
		}
	}
}

// Shrink gives the same program with its initial memory in one piece, and with no
// line numbers. Go's linker cuts the memory into 100,000 pieces to leave out runs of
// zeros, but zeros compress to nothing and the pieces' addresses do not.
func Shrink(wasm []byte) []byte {
	out := slices.Clone(wasm[:headerSize])
	for id, section := range Sections(wasm) {
		if id == DataSection {
			memory := joinSegments(section)
			dropLines(memory)
			oneAtZero := []byte{1, 0, 0x41, 0, 0x0b}
			section = append(binary.AppendUvarint(oneAtZero, uint64(len(memory))), memory...)
		}
		out = binary.AppendUvarint(append(out, byte(id)), uint64(len(section)))
		out = append(out, section...)
	}
	return out
}

// A segment is "memory 0, i32.const ADDRESS, end" and then a block.
func joinSegments(section Module) (memory []byte) {
	for range section.Number() {
		section = section[2:]
		address := section.Number()
		section = section[1:]
		block := section.Block()
		memory = append(memory, make([]byte, max(0, address+len(block)-len(memory)))...)
		copy(memory[address:], block)
	}
	return memory
}
