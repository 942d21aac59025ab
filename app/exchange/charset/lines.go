package charset

import (
	"bytes"
	"strings"
)

// lines gathers text, and turns \r\n and \r into \n.
type lines struct {
	text strings.Builder
	// afterReturn is set when the last byte was \r, whose \n may be in the next write.
	afterReturn bool
	// pause is called before each write.
	pause func()
}

func (l *lines) Write(chunk []byte) (int, error) {
	l.pause()
	for rest := chunk; len(rest) > 0; {
		if l.afterReturn {
			rest = bytes.TrimPrefix(rest, []byte("\n"))
		}
		var line []byte
		line, rest, l.afterReturn = bytes.Cut(rest, []byte("\r"))
		l.text.Write(line)
		if l.afterReturn {
			l.text.WriteByte('\n')
		}
	}
	return len(chunk), nil
}
