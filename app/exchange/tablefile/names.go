package tablefile

import (
	"cmp"
	"strconv"
	"strings"

	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

const untitled text.Message = "Table"

func tidyName(name string) string {
	name = strings.ReplaceAll(strings.ReplaceAll(name, "{", "("), "}", ")")
	return table.Line(rules.Cut(table.Line(unlinked(name)), rules.MaxName))
}

// nameApart gives each draft a name of its own. Those under one heading go by their
// labels, and then names that clash take the headings above them.
func nameApart(drafts []*draft) {
	place := func(d *draft) string { return strings.Join(d.parents, "\n") + "\n" + d.name }
	shared := countBy(drafts, place)
	for _, d := range drafts {
		if d.label != "" && (d.name == "" || shared[place(d)] > 1) {
			d.descend(d.label)
		}
		d.name = cmp.Or(tidyName(d.name), text.T(untitled))
	}
	folded := func(d *draft) string { return strings.ToLower(d.name) }
	for range 3 {
		taken, together := countBy(drafts, folded), countBy(drafts, place)
		for _, d := range drafts {
			if last := len(d.parents) - 1; last >= 0 && taken[folded(d)] > together[place(d)] {
				d.name = tidyName(rules.Cut(d.parents[last], rules.MaxName/2) + ": " + d.name)
				d.parents = d.parents[:last]
			}
		}
	}
	seen := map[string]int{}
	for _, d := range drafts {
		for name, key := d.name, folded(d); seen[folded(d)] > 0; {
			seen[key]++
			d.name = table.Line(rules.Marked(name, strconv.Itoa(seen[key])))
		}
		seen[folded(d)] = 1
	}
}

func countBy(drafts []*draft, key func(*draft) string) map[string]int {
	counts := map[string]int{}
	for _, d := range drafts {
		counts[key(d)]++
	}
	return counts
}
