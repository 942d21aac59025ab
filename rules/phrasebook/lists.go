package phrasebook

import "strings"

// Lists are the entries of a language's files, by heading.
//
// A line that starts with "# " names a list, and the lines under it are its entries. Blank
// lines, and comments that start with "//", are left out.
type Lists map[string][]string

// Lists gathers the lists of some of the section's files.
func (s Section) Lists(files ...string) Lists {
	lists := Lists{}
	for _, file := range files {
		lists.Add(s.File(file))
	}
	return lists
}

// Add reads the lists of a file. A heading with nothing under it is an empty list.
func (l Lists) Add(text string) {
	heading := ""
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case line == "", strings.HasPrefix(line, "//"):
		case strings.HasPrefix(line, "# "):
			heading = strings.TrimPrefix(line, "# ")
			l[heading] = append(l[heading], []string{}...)
		default:
			l[heading] = append(l[heading], line)
		}
	}
}

// Rows gives the entries of a list in which a line may hold several, between bars.
func (l Lists) Rows(heading string) (rows []string) {
	for _, line := range l[heading] {
		rows = append(rows, Cells(line)...)
	}
	return rows
}

// Cells splits a line at its bars.
func Cells(line string) []string {
	cells := strings.Split(line, "|")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}
