package tablefile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

var realDice = []int{4, 6, 8, 10, 12, 20, 30, 100, 1000}

// number gives the items their ranges, and the table its dice.
func (r *reader) number() error {
	switch {
	case r.items[0].span != nil:
		return r.bySpans()
	case slices.ContainsFunc(r.items, func(it item) bool { return it.weight != nil }):
		return r.byWeights()
	}
	r.Table.Dice = cmp.Or(r.declared, dice.Flat(len(r.items)))
	if r.Table.Dice == "d66" && len(r.items) == 66 {
		r.Table.Dice = dice.Flat(66)
	}
	spread, err := r.Table.Spread()
	totals := spread.Totals()
	for i, it := range r.items {
		n := spread.High() + 1 + i - len(totals) // Past the dice, which shows as a fault.
		if i < len(totals) {
			n = totals[i]
		}
		r.Table.Rows = append(r.Table.Rows, table.Row{From: n, To: n, Text: it.text})
	}
	return err
}

func (r *reader) byWeights() error {
	scale := 1.0
	for _, it := range r.items {
		for it.weight != nil && scale < 1e4 && math.Abs(*it.weight*scale-math.Round(*it.weight*scale)) > 1e-9 {
			scale *= 10
		}
	}
	shares, total, common := make([]int, len(r.items)), 0, 0
	for i, it := range r.items {
		shares[i] = int(math.Round(min(*cmp.Or(it.weight, new(1.0))*scale, 1e9)))
		total, common = total+shares[i], gcd(common, shares[i])
	}
	if total <= dice.MaxSides && (scale == 1 || total == 100) {
		common = 1
	}
	if total == 0 || total/common > dice.MaxSides {
		return rules.Refusef("The weights must add up to between 1 and %s.", rules.Thousands(dice.MaxSides))
	}
	end := 0
	for i, it := range r.items {
		if shares[i] == 0 {
			r.note("Line %d has a weight of 0, so it is left out.", it.line)
			continue
		}
		r.Table.Rows = append(r.Table.Rows, table.Row{From: end + 1, To: end + shares[i]/common, Text: it.text})
		end += shares[i] / common
	}
	r.Table.Dice = dice.Flat(end)
	if strings.TrimSpace(r.hints.Dice) != "" {
		r.Table.Dice = r.declared
	}
	return nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (r *reader) bySpans() error {
	rows := make([]table.Row, len(r.items))
	singles := true
	for i, it := range r.items {
		rows[i] = table.Row{From: number(it.span.from), To: number(cmp.Or(it.span.to, it.span.from)), Text: it.text}
		singles = singles && it.span.single()
		// As on the dice, zeros at the top end stand for 10, 100 or 1,000.
		top := func(zeros string) int { return int(math.Pow10(len(zeros))) }
		if last := cmp.Or(
			it.span.to,
			it.span.from,
		); strings.Trim(last, "0") == "" &&
			(rows[i].From > 0 || i > 0 && rows[i-1].To > 0) {
			if rows[i].To = top(last); rows[i].From == 0 {
				rows[i].From = rows[i].To
			}
		}
		if rows[i].To < rows[i].From {
			return rules.Refusef(
				"On line %d the range runs backwards, from %d to %d.",
				it.line,
				rows[i].From,
				rows[i].To,
			)
		}
	}
	if singles {
		if err := r.widen(rows); err != nil {
			return err
		}
	}
	slices.SortStableFunc(rows, func(a, b table.Row) int { return cmp.Compare(a.From, b.From) })
	r.Table.Rows = rows
	if r.Table.Dice = r.declared; r.declared == "" || r.declared == "d66" && rows[0].From == 1 {
		r.Table.Dice = r.inferDice(rows)
	}
	spread, err := r.Table.Spread()
	if last := &rows[len(rows)-1]; r.items[len(r.items)-1].span.open {
		last.To = max(last.To, spread.High())
	}
	return err
}

// widen reads single numbers that leap, such as 10, 50, 90, 100, as the tops of
// ranges. A mostly unbroken count with a number missing is left as a gap.
func (r *reader) widen(rows []table.Row) error {
	leaps, rising := 0, true
	for i, end := 0, 0; i < len(rows); i, end = i+1, rows[i].To {
		if rising = rising && rows[i].To > end; rows[i].To > end+1 {
			leaps++
		}
	}
	last := rows[len(rows)-1].To
	topped := r.declared == dice.Flat(last) || r.declared == "" && slices.Contains(realDice, last)
	if r.bounds && !rising {
		return rules.Refusal("The tops of the ranges must rise from each row to the next.")
	}
	if !r.bounds && (!rising || !topped || 2*leaps <= len(rows)) {
		if leaps > 1 && 2*leaps > len(rows) || !rising && rows[0].From > 1 {
			r.note(
				"It is unclear what these numbers are. If they are weights, head their column “Weight”; if they are part of the text, take each line as a row.",
			)
		}
		return nil
	}
	for i, end := 0, 0; i < len(rows); i, end = i+1, rows[i].To {
		rows[i].From = end + 1
	}
	r.note("Each number was read as the top of its range.")
	return nil
}

func (r *reader) inferDice(rows []table.Row) string {
	low, high := rows[0].From, slices.MaxFunc(rows, func(a, b table.Row) int { return cmp.Compare(a.To, b.To) }).To
	guess := ""
	switch {
	case low == 11 && high == 66 && !slices.ContainsFunc(rows, func(row table.Row) bool { return row.From%10 > 6 || row.From%10 == 0 }):
		guess = "d66"
	case low > 1 && low <= 10 && high%low == 0 && slices.Contains(realDice[:6], high/low):
		guess = strconv.Itoa(low) + dice.Flat(high/low)
	case low < 1:
		guess = dice.Flat(high-low+1) + strconv.Itoa(low-1)
	default:
		return dice.Flat(high)
	}
	r.note(
		"The rows run from %d to %d, so the dice were taken to be %s. Change them if that is wrong.",
		low,
		high,
		guess,
	)
	return guess
}
