package tablefile

import (
	"slices"
	"strconv"
	"strings"

	"yesand/rules/table"
)

// linkMark sets off the parts of a link until all tables have their names. It is a
// character that Unicode keeps for such use.
const linkMark = "\ufdd0"

// timesMark stands between a count and a key, as it does in a call.
const timesMark = " different "

// link writes a placeholder for a call to the table with a key. If no table has the key, the placeholder
// becomes the other text.
func link(key, otherwise string) string {
	return linkMark + key + linkMark + unlinked(otherwise) + linkMark
}

// resolve replaces each link in a text.
func resolve(text string, with func(key, otherwise string) string) string {
	if !strings.Contains(text, linkMark) {
		return text
	}
	parts := strings.Split(text, linkMark)
	for i := 1; i+1 < len(parts); i += 3 {
		parts[i], parts[i+1] = with(parts[i], parts[i+1]), ""
	}
	return table.Line(strings.Join(parts, ""))
}

func unlinked(text string) string {
	return resolve(text, func(_, otherwise string) string { return otherwise })
}

// link turns links into calls, and the drafts into the document's tables.
func (r *reader) link(drafts []*draft) {
	places := map[string]int{}
	for i, d := range slices.Backward(drafts) {
		places[d.key] = i + 1
	}
	delete(places, "")
	for i, d := range drafts {
		call := func(key, otherwise string) string {
			times := ""
			if before, after, found := strings.Cut(key, timesMark); found {
				times, key = before+timesMark, after
			}
			switch to := places[key] - 1; to {
			case -1:
				return otherwise
			case i: // A table may not call itself.
				return strings.Trim(otherwise, "{}")
			default:
				return "{" + times + drafts[to].name + "}"
			}
		}
		for n, row := range d.Table.Rows {
			r.tick()
			d.Table.Rows[n].Text = resolve(row.Text, call)
		}
		d.Table.Name = tidyName(d.name)
		r.Tables = append(r.Tables, d.Reading)
	}
}

// call links to a draft, which gets a key if it has none.
func (r *reader) call(d *draft) string {
	r.ticks++
	if d.key == "" {
		d.key = "#" + strconv.Itoa(r.ticks)
	}
	return link(d.key, d.name)
}
