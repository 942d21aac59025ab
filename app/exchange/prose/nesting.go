package prose

import "strings"

// blanks are what goldmark takes for white space. Only \n ends its lines.
const blanks = " \t\r\n\v\f"

// nesting counts marks and levels in one pass, without parsing. Its count of
// lists and quotes is never too low. Within a line it is an estimate, and
// maxMarks bounds what it misses.
type nesting struct {
	marks, deepest int
	// blocks is the most lists and quotes that can have been open.
	blocks int
	// These are still open in the paragraph.
	brackets, parentheses, emphasis int
}

func (n *nesting) read(line string) {
	rest := n.readMarkers(line)
	if rest == "" {
		n.brackets, n.parentheses, n.emphasis = 0, 0, 0
	}
	n.readInline(rest)
}

// readMarkers takes the indentation, list markers and quote marks off a line.
func (n *nesting) readMarkers(line string) (rest string) {
	markers, columns := 0, 0
	for rest = line; rest != ""; {
		size := markerSize(rest)
		if size > 0 {
			markers++
			rest = rest[size:]
			continue
		}
		if !isBlank(rest[0]) {
			break
		}
		columns++
		if rest[0] == '\t' {
			columns += 3
		}
		rest = rest[1:]
	}
	n.marks += markers
	// Each two columns may go on with a list that is already open.
	n.blocks = max(n.blocks, markers+min(columns/2, n.blocks))
	n.deepest = max(n.deepest, n.blocks)
	return rest
}

// markerSize is the length of the list marker or quote mark that starts a text, or 0.
func markerSize(text string) int {
	if text[0] == '>' {
		return 1
	}
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	ends := "-+*"
	if digits > 0 {
		ends = ".)"
	}
	if strings.IndexByte(ends, at(text, digits)) >= 0 && isBlank(at(text, digits+1)) {
		return digits + 1
	}
	return 0
}

func (n *nesting) readInline(line string) {
	for i := 0; i < len(line); {
		size := 1
		switch line[i] {
		case '\\':
			size = 2
			n.marks++
		case '[':
			n.brackets++
			n.marks++
		case ']':
			n.brackets = max(0, n.brackets-1)
		case '(':
			if n.parentheses > 0 || at(line, i-1) == ']' {
				n.parentheses++
			}
		case ')':
			n.parentheses = max(0, n.parentheses-1)
		case '*', '_':
			size = len(line[i:]) - len(strings.TrimLeft(line[i:], "*_"))
			n.readEmphasis(at(line, i-1), size, at(line, i+size))
		case '`', '<', '>', '&', '~', '|':
			n.marks++
		}
		n.deepest = max(n.deepest, n.brackets, n.parentheses, n.emphasis)
		i += size
	}
}

// readEmphasis counts a run of * and _ by the bytes on either side of it.
func (n *nesting) readEmphasis(before byte, size int, after byte) {
	n.marks += size
	switch {
	case isBlank(before) && isBlank(after):
	case isBlank(before):
		n.emphasis += size
	default:
		n.emphasis = max(0, n.emphasis-size)
	}
}

// at is the byte at an index, or a space beyond either end.
func at(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return ' '
	}
	return text[i]
}

func isBlank(c byte) bool { return strings.IndexByte(blanks, c) >= 0 }
