package tablefile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

var realDice = []int{4, 6, 8, 10, 12, 20, 30, 100, 1000}

func isCommon(sides int) bool { return slices.Contains(realDice, sides) }

func totals(notation string) []int {
	spread, _ := table.Table{Dice: notation}.Spread() // Dice that cannot be read have none.
	return spread.Totals()
}

// asDigits gives the digit dice that a flat die such as d666 may stand for.
func asDigits(notation string) string {
	e, _ := dice.Parse(notation) // Dice that cannot be read stand for none.
	other, _ := e.AsDigits()
	return other
}

// number gives the items their ranges, and the table its dice. Typed dice overrule
// all others.
func (r *reader) number(d *draft) (err error) {
	forced := strings.TrimSpace(r.hints.Dice) != ""
	switch {
	case len(d.items) == 0:
		return ErrEmpty
	case len(d.items) > table.MaxRows:
		return table.ErrTooManyRows
	case forced:
		e, err := dice.Parse(r.hints.Dice)
		if err != nil {
			return rules.Refuse("tablefile.badDice", err)
		}
		d.declared = e.String()
	}
	switch {
	case d.items[0].spans != nil:
		err = d.bySpans(forced)
	case slices.ContainsFunc(d.items, func(it item) bool { return it.weight != nil }):
		err = d.byWeights(forced)
	default:
		d.byCount()
	}
	if err == nil {
		r.checkReach(d, forced)
		_, err = d.Table.Spread()
	}
	if err == nil && d.shares && d.hasFault(d.Table.Dice, table.Overlap) {
		d.Table.Overlaps = true
		d.note("Some ranges overlap. As in Foundry, a roll there gives all their rows.")
	}
	return err
}

func (d *draft) byCount() {
	count := len(d.items)
	d.Table.Dice = cmp.Or(d.declared, dice.Flat(count))
	switch {
	case d.declared == "d66" && count == 66:
		d.Table.Dice = dice.Flat(66)
	case len(totals(asDigits(d.declared))) == count:
		d.Table.Dice = asDigits(d.declared)
	case d.declared == "" && len(totals(d.mentioned)) == count && d.mentioned != d.Table.Dice:
		d.Table.Dice = d.mentioned
		d.note("The text above the rows speaks of %s, so those were taken as the dice.", d.mentioned)
	}
	faces, n := totals(d.Table.Dice), 0
	for i, it := range d.items {
		n++
		if i < len(faces) { // A row past the dice shows as a fault.
			n = faces[i]
		}
		d.Table.Rows = append(d.Table.Rows, table.Row{From: n, To: n, Text: it.whole()})
	}
}

func (d *draft) byWeights(forced bool) error {
	scale := 1.0
	for _, it := range d.items {
		for it.weight != nil && scale < 1e4 && math.Abs(*it.weight*scale-math.Round(*it.weight*scale)) > 1e-9 {
			scale *= 10
		}
	}
	shares, total, common := make([]int, len(d.items)), 0, 0
	for i, it := range d.items {
		shares[i] = int(scale)
		if it.weight != nil {
			shares[i] = int(math.Round(min(*it.weight*scale, 1e9)))
		}
		if d.bounds {
			shares[i] -= total
		}
		total, common = total+shares[i], gcd(common, shares[i])
	}
	if total <= dice.MaxSides && (scale == 1 || total == 100) {
		common = 1
	}
	if total == 0 || total/common > dice.MaxSides {
		return rules.Refuse("tablefile.weightSum", dice.MaxSides)
	}
	end := 0
	for i, it := range d.items {
		if shares[i] == 0 {
			d.note("Line %d has a weight of 0, so it is left out.", it.line)
			continue
		}
		d.Table.Rows = append(d.Table.Rows, table.Row{From: end + 1, To: end + shares[i]/common, Text: it.whole()})
		end += shares[i] / common
	}
	d.Table.Dice = dice.Flat(end)
	if forced {
		d.Table.Dice = d.declared
	}
	return nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Until the dice are known, these stand for the open ends of "6-" and "10+".
const lowest, highest = math.MinInt32, math.MaxInt32

// pairDigits reads labels that run from 1-1 to 6-6 as two dice, and not as ranges.
func (d *draft) pairDigits() {
	sides, paired := end(d.items[len(d.items)-1]).to, slices.Clone(d.items)
	for i, it := range d.items {
		if sides < 2 || sides > 9 || len(paired) != sides*sides || end(it).from != i/sides+1 ||
			end(it).to != i%sides+1 {
			return
		}
		total := 10*end(it).from + end(it).to
		paired[i].spans = []span{{from: total, to: total}}
	}
	d.items, d.declared = paired, dice.DigitDice(2, sides)
}

func (d *draft) bySpans(forced bool) error {
	if !forced {
		d.pairDigits()
	}
	var rows []table.Row
	// all runs from the lowest number to the highest, and has the marks of any span.
	all := span{from: highest, to: lowest}
	dashed := len(d.items) > 1 && end(d.items[len(d.items)-1]).below // The dash is only a mark, as in "6- Fog".
	for _, it := range d.items {
		for _, s := range it.spans {
			// As on the dice, zeros at the top end stand for 10, 100 or 1,000.
			if top := int(math.Pow10(s.zeros)); s.zeros > 0 && s.from > 0 {
				s.to = top
			} else if s.zeros > 0 && s.from == 0 && all.from > 0 && all.to > 0 && all.to >= top*9/10 {
				s.from, s.to = top, top
			}
			if s.to < s.from {
				return rules.Refuse("tablefile.backwards", it.line, s.from, s.to)
			}
			row := table.Row{From: s.from, To: s.to, Text: it.whole()}
			if s.below && s.from < all.from && !dashed {
				row.From, all.below = lowest, true
			}
			if s.above {
				row.To, all.above = highest, true
			}
			all.from, all.to = min(all.from, s.from), max(all.to, s.to)
			all.ranged, all.padded = all.ranged || s.ranged, all.padded || s.padded
			rows = append(rows, row)
		}
	}
	if len(rows) > table.MaxRows {
		return table.ErrTooManyRows
	}
	if all.single() && len(rows) == len(d.items) {
		if err := d.readAsRangeTops(rows); err != nil {
			return err
		}
		all.from = min(all.from, rows[0].From)
	}
	slices.SortStableFunc(rows, func(a, b table.Row) int { return cmp.Compare(a.From, b.From) })
	d.Table.Rows, d.Table.Dice = rows, d.declared
	if !forced {
		d.Table.Dice = d.chooseDice(all)
	}
	spread, err := d.Table.Spread()
	for i, row := range rows {
		if row.From == lowest {
			rows[i].From = min(row.To, spread.Low)
		}
		if row.To == highest {
			rows[i].To = max(row.From, spread.High())
		}
	}
	return err
}

// readAsRangeTops reads single numbers that leap, such as 10, 50, 90, 100, as the tops of
// ranges. A mostly unbroken count with a number missing is left as a gap.
func (d *draft) readAsRangeTops(rows []table.Row) error {
	c, last := countItems(d.items), rows[len(rows)-1].To
	leaps := c.breaks + min(max(c.all.from-1, 0), 1)
	rising := rows[0].To > 0 && (c.falls == 0 || c.falls == 1 && c.all.to == 0)
	topped := d.declared == dice.Flat(last) || d.declared == "" && isCommon(last)
	switch {
	case d.bounds && !rising:
		return rules.Refuse("tablefile.topsFall")
	case d.bounds, rising && topped && 2*leaps > len(rows):
		for i, end := 0, 0; i < len(rows); i, end = i+1, rows[i].To {
			rows[i].From = end + 1
		}
		d.note("Each number was read as the top of its range.")
	case d.declared == "" && leaps > 1 && 2*leaps > len(rows):
		d.note("It is unclear what these numbers are. If they are weights, head their column “Weight”; " +
			"if they are part of the text, take each line as a row.")
	}
	return nil
}
