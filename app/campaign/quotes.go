package campaign

import (
	"regexp"
	"strings"
)

// NoteSection is a run of a note's lines: a quote to read aloud, without its marks, or else private text.
type NoteSection struct {
	Text  string
	Quote bool
}

var (
	quoteMark = regexp.MustCompile(`^ {0,3}> ?`)
	fenceMark = regexp.MustCompile("^ {0,3}(```|~~~)")
)

// Sections splits a note at its quotes. Only a line that has its own mark is quoted. Markdown would
// take in the next line too, which may be a clue.
func (s SecretNote) Sections() (sections []NoteSection) {
	var lines []string
	inQuote, inCode := false, false
	flush := func() {
		if text := strings.Trim(strings.Join(lines, ""), "\r\n"); strings.TrimSpace(text) != "" {
			sections = append(sections, NoteSection{Text: text, Quote: inQuote})
		}
		lines = nil
	}
	for line := range strings.Lines(string(s.Text)) {
		if fenceMark.MatchString(line) {
			inCode = !inCode
		}
		if quoted := !inCode && quoteMark.MatchString(line); quoted != inQuote {
			flush()
			inQuote = quoted
		}
		if inQuote {
			line = quoteMark.ReplaceAllString(line, "")
		}
		lines = append(lines, line)
	}
	flush()
	return sections
}

// Quotes lists what a note has to read aloud.
func (s SecretNote) Quotes() (quotes []string) {
	for _, section := range s.Sections() {
		if section.Quote {
			quotes = append(quotes, section.Text)
		}
	}
	return quotes
}
