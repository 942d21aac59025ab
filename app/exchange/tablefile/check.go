package tablefile

import (
	"cmp"
	"slices"

	"yesand/app/text"
	"yesand/rules/table"
)

// The names of the readings among which the player can choose.
const (
	asRows      text.Message = "Each line is a row"
	asNumbered  text.Message = "Numbers are rolls"
	asText      text.Message = "Numbers are part of the text"
	asWeights   text.Message = "Numbers are weights"
	asNamed     text.Message = "First line is the name"
	asGroups    text.Message = "Each group is a table"
	allOne      text.Message = "All one table"
	oneTable    text.Message = "Columns are one row"
	eachColumn  text.Message = "A table for each column"
	joinColumns text.Message = "Roll each column and join them"
)

// fork is a place where a text can be read in two ways.
type fork struct{ usual, other text.Message }

// offer records a fork, and reports whether this reading takes its other way.
func (r *reader) offer(usual, other text.Message) bool {
	if !slices.ContainsFunc(r.forks, func(f fork) bool { return f.other == other }) {
		r.forks = append(r.forks, fork{usual, other})
	}
	return r.taken.other == other
}

// either reports whether this reading takes the first of two ways, which is the usual one if it is likely.
func (r *reader) either(likely bool, first, second text.Message) bool {
	if likely {
		return !r.offer(first, second)
	}
	return r.offer(second, first)
}

// fit is how well a table's rows agree with its dice.
type fit int

const (
	fitting fit = iota
	// numbersLeft is for rows that mostly start with a number, and countLeft for numbers that count as rolls do.
	numbersLeft
	countLeft
	faulty
)

func (d *draft) check() fit {
	if faults, _ := d.Table.Faults(); len(faults) > 0 { // Its dice have been read.
		return faulty
	}
	var left count
	for _, row := range d.Table.Rows {
		if l := labelled(row.Text); l.rest != "" {
			left.add(l.spans)
		}
	}
	switch most := left.rows > 1 && 2*left.rows > len(d.Table.Rows); {
	case d.rollsLeft, left.breaks == 0 && left.all.from <= 2 && (most || left.rows > 2):
		d.note("Numbers are left over in the rows’ text. Check that they belong there.")
		return countLeft
	case most:
		return numbersLeft
	}
	return fitting
}

func (r *reader) fits() bool { return r.err == nil && r.worst == fitting }

// sift puts the best reading first, and drops those that say the same as another or fit the dice worse.
// The usual reading is always kept.
func sift(all []*reader) []*reader {
	best := all[0]
	if i := slices.IndexFunc(all, (*reader).fits); i > 0 && best.err == nil && best.worst >= countLeft {
		best = all[i]
	}
	kept := []*reader{best}
	for _, r := range all {
		same := func(other *reader) bool { return slices.EqualFunc(r.library(), other.library(), table.Table.Same) }
		worse := r.err != nil || best.worst < min(r.worst, countLeft) && r.sound < max(best.sound, 1)
		if (!worse || r == all[0]) && !slices.ContainsFunc(kept, same) {
			kept = append(kept, r)
		}
	}
	return kept
}

// choiceName names one of some readings. The usual one goes by the way that it takes, if all the others
// part from it there.
func (r *reader) choiceName(among []*reader) string {
	others := slices.DeleteFunc(slices.Clone(among), func(other *reader) bool { return other == r })
	usual := others[0].taken.usual
	if r.taken.other == "" &&
		slices.ContainsFunc(others, func(other *reader) bool { return other.taken.usual != usual }) {
		return text.T("Best guess")
	}
	return text.T(cmp.Or(r.taken.other, usual))
}
