package tablefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"yesand/rules/dice"
	"yesand/rules/table"
)

func (d *draft) hasFault(notation string, kinds ...table.FaultKind) bool {
	faults, err := table.Table{Dice: notation, Rows: d.Table.Rows}.Faults()
	return err != nil || slices.ContainsFunc(faults, func(f table.Fault) bool { return slices.Contains(kinds, f.Kind) })
}

// covers reports whether some dice have a row for each total, and fits whether they reach each row too.
func (d *draft) covers(notation string) bool { return !d.hasFault(notation, table.Gap) }

func (d *draft) fits(notation string) bool {
	return !d.hasFault(notation, table.Gap, table.Unreachable)
}

// checkReach asks about rows that run past the dice, as they do where a bonus is added to the roll.
func (r *reader) checkReach(d *draft, forced bool) {
	t := &d.Table
	named, low, high := t.Dice, t.Rows[0].From, t.Rows[len(t.Rows)-1].To
	if d.declared == "" && !isCommon(high) {
		named = d.mentioned
	}
	if named == "" || d.fits(named) || !d.covers(named) || !d.fits(flatOver(low, high)) {
		return
	}
	if r.offer("Every row can come up", "Only the rows that the dice reach") {
		faces := totals(named)
		unreached := func(row table.Row) bool { return row.To < faces[0] || row.From > faces[len(faces)-1] }
		t.Dice, t.Rows = named, slices.DeleteFunc(t.Rows, unreached)
		d.note("The rows that %s cannot reach are left out.", dice.Name(named))
	} else if !forced {
		t.Dice = flatOver(low, high)
		d.note("The rows run past %[1]s, as if a bonus were added, so they are rolled on %[2]s.",
			dice.Name(named), t.Dice)
	}
}

// flatOver gives one die that rolls from low to high.
func flatOver(low, high int) string {
	return strings.TrimSuffix(fmt.Sprintf("%s%+d", dice.Flat(high-low+1), low-1), "+0")
}

// chooseDice takes the dice that the table names, or else those that its rows imply.
func (d *draft) chooseDice(all span) string {
	low, high := all.from, all.to
	switch digits := asDigits(d.declared); {
	case d.declared == "":
	case d.fits(d.declared) && (low != 0 || d.declared != dice.Flat(high+1)):
		return d.declared
	case digits != "" && low > 10:
		return digits
	case low == 0 && d.declared == dice.Flat(high+1), d.declared == "d66" && low == 1:
	case low%10 == 1 && d.declared[0] != 'd' && (isCommon(high) || low > 1) && !d.covers(d.declared) &&
		d.fits(guessDice(all)): // Several dice that are not added: one for each column, or for each digit.
	case totals(d.declared) == nil && d.fits(guessDice(all)):
		d.note("A table cannot roll %.40s, so the dice come from the rows.", d.declared)
	default:
		return d.declared
	}
	guess := guessDice(all)
	if faces := totals(d.mentioned); faces != nil && (all.below || faces[0] == low) && d.fits(d.mentioned) &&
		(all.above || faces[len(faces)-1] == high) {
		guess = d.mentioned
	}
	switch {
	case guess != dice.Flat(high) || all.above:
		d.note("The rows run from %[1]d to %[2]d, so the dice were taken to be %[3]s. "+
			"Change them if that is wrong.", low, high, dice.Name(guess))
	case d.mentioned != "" && d.mentioned != guess && !isCommon(high) && !d.covers(d.mentioned):
		d.note("The text above speaks of %[1]s, but the rows were taken to be a %[2]s. "+
			"Change that if it is wrong.", dice.Name(d.mentioned), guess)
	case all.ranged && high > 6 && !isCommon(high):
		d.note("No common die has %d sides. Check that no row is missing.", high)
	}
	return guess
}

// guessDice gives the likeliest dice for rows that run over a span.
func guessDice(all span) string {
	low, high := all.from, all.to
	top := strconv.Itoa(high)
	switch {
	case all.below && high >= 9 && high <= 12:
		return "2d6"
	case low == 11 && high == 66:
		return "d66"
	case low > 10 && strconv.Itoa(low) == strings.Repeat("1", len(top)) && asDigits("d"+top) != "":
		return asDigits("d" + top)
	case !all.below && low > 1 && low <= 10 && high%low == 0 && slices.Contains(realDice[:6], high/low):
		return strconv.Itoa(low) + dice.Flat(high/low)
	case low < 1 && !all.below:
		return flatOver(low, high)
	case all.ranged && high < 100 && (high >= 90 || all.padded && high > 30):
		return "d100"
	}
	for _, sides := range realDice {
		if all.above && sides >= high {
			return dice.Flat(sides)
		}
	}
	return dice.Flat(high)
}
