package site

import (
	"bytes"
	"encoding/binary"
	"math"
)

// tableMagic starts the runtime's table of functions, in the layout of Go 1.20 and
// later. Go changes it when the layout changes, and the table is then left alone.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// The places of a function's fields, in 32-bit words. Its offsets of further tables
// and then of further data follow them.
const (
	nameStart, stackSizes, files, lines, tableCount, unit, startLine = 1, 4, 5, 6, 7, 8, 9
	fixedFields                                                      = 11

	liveArgumentsTable               = 3
	argumentsData, liveArgumentsData = 5, 6
)

// dropLines zeroes what the runtime keeps only to print a panic's file names, line
// numbers and arguments. Our own functions keep their names, so a panic still says where it was.
func dropLines(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	table := memory[start:]
	header := func(i int) int { return int(binary.LittleEndian.Uint64(table[8+8*i:])) }
	count, units, steps, functions := header(0), header(4), table[header(6):header(7)], table[header(7):]
	clear(table[units:header(6)])

	kept := make([]byte, len(steps))
	names := table[header(3):units]
	keeper := nameKeeper{names: names, kept: make([]byte, len(names)), shared: map[string]int{}}
	for i := range count {
		f := words(functions[words(functions).get(2*i+1):])
		for _, field := range [...]int{files, lines, unit, startLine} {
			f.set(field, 0)
		}
		f.set(nameStart, uint32(keeper.keep(f.get(nameStart))))
		keepSteps(kept, steps, f.get(stackSizes))
		tables, data := f.get(tableCount), int(f[4*fixedFields-1])
		for j := range tables {
			if j == liveArgumentsTable {
				f.set(fixedFields+j, 0)
			}
			keepSteps(kept, steps, f.get(fixedFields+j))
		}
		for j := argumentsData; j <= liveArgumentsData && j < data; j++ {
			f.set(fixedFields+tables+j, math.MaxUint32)
		}
	}
	copy(steps, kept)
	copy(names, keeper.kept)
	coarsenBuckets(functions)
}

type words []byte

func (w words) get(i int) int       { return int(binary.LittleEndian.Uint32(w[4*i:])) }
func (w words) set(i int, n uint32) { binary.LittleEndian.PutUint32(w[4*i:], n) }

// keepSteps copies one table: pairs of numbers, up to a zero that is not its first.
func keepSteps(kept, steps []byte, start int) {
	if start == 0 {
		return
	}
	rest := Module(steps[start:])
	for first := true; rest.Number() != 0 || first; first = false {
		rest.Number()
	}
	copy(kept[start:], steps[start:len(steps)-len(rest)])
}
