package dice

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"yesand/rules"
)

// thrower works an expression out, and keeps its first failure.
type thrower struct {
	Reading
	src Source
	// replay is set when the faces are a result's own, which has one for every d1.
	replay bool
	faces  []int
	err    error
}

// die is a value that may count, and the stretch of the dice shown that it is.
type die struct{ value, from, to int }

// maxTotal keeps arithmetic exact wherever the program runs.
const maxTotal = 1_000_000_000_000_000

func (t *thrower) sum(e Expression) (total int) {
	for _, term := range e {
		total += t.times(t.term(term), term.Times)
	}
	return total
}

func (t *thrower) times(a, b int) int {
	if math.Abs(float64(a)*float64(b)) > maxTotal {
		t.err = cmp.Or[error](t.err, rules.Refusal("That comes to more than can be counted."))
		return 0
	}
	return a * b
}

func (t *thrower) term(term Term) int {
	parts := term.more().Parts
	switch term.Shape {
	case Product:
		return t.times(t.sum(parts[0]), t.sum(parts[1]))
	case Quotient:
		return t.divide(t.sum(parts[0]), t.sum(parts[1]))
	case Several:
		for _, part := range parts {
			t.Totals = append(t.Totals, t.sum(part))
		}
		return 0
	case Group:
		return t.count(term, t.group(parts))
	case Digits:
		number := 0
		for _, digit := range t.dice(term) {
			number = 10*number + digit.value
		}
		return number
	}
	if term.Count == 0 {
		return 1
	}
	return t.count(term, t.dice(term))
}

// divide rounds down.
func (t *thrower) divide(a, b int) int {
	if b == 0 {
		t.err = cmp.Or[error](t.err, rules.Refusal("The dice came to 0, which nothing can be divided by."))
		return 0
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

func (t *thrower) group(parts []Expression) (totals []die) {
	for _, part := range parts {
		from := len(t.Dice)
		total := t.sum(part)
		totals = append(totals, die{total, from, len(t.Dice)})
	}
	return totals
}

// throw throws some of a term's dice, and gives their values.
func (t *thrower) throw(term Term, count int) []int {
	term.Count, term.More = count, nil
	faces := slices.Repeat([]int{1}, term.throws())
	if len(t.faces)+len(faces) > 10*MaxDice {
		t.err = cmp.Or[error](t.err, rules.Refusal("That took over 10,000 dice, and was stopped."))
	}
	if t.err == nil && (term.Sides > 1 || t.replay) { // Nobody owns a d1, so it is not asked for.
		var thrown []int
		thrown, t.err = t.src.Roll(len(faces), term.Sides)
		copy(faces, thrown)
	}
	t.faces = append(t.faces, faces...)
	values := make([]int, count)
	for i := range values {
		switch values[i] = faces[i]; term.Shape {
		case Fate:
			values[i] -= 2
		case D66:
			values[i] = 10*faces[2*i] + faces[2*i+1]
		}
	}
	return values
}

// show adds a die to those shown.
func (t *thrower) show(term Term, value int) die {
	text, sides := strconv.Itoa(value), term.Sides
	if term.Shape == Fate {
		text = map[int]string{-1: "−", 0: "0", 1: "+"}[value]
	}
	if term.Shape == Fate || term.Shape == D66 {
		sides = 0
	}
	t.Dice, t.Sides = append(t.Dice, Shown{Text: text}), append(t.Sides, sides)
	return die{value, len(t.Dice) - 1, len(t.Dice)}
}

// dice throws a term's, with their explosions and then their rerolls.
func (t *thrower) dice(term Term) (standing []die) {
	m := term.more()
	var values []int
	for _, value := range t.throw(term, term.Count) {
		values = append(values, value)
		for n := 0; n < MaxRepeats && m.Explode.passes(value) && t.err == nil; n++ {
			value = t.throw(term, 1)[0]
			values = append(values, value)
		}
	}
	for _, value := range values {
		for n := 0; n < MaxRepeats && m.Reroll.passes(value) && (n == 0 || !m.Once) && t.err == nil; n++ {
			t.drop(t.show(term, value))
			value = t.throw(term, 1)[0]
		}
		standing = append(standing, t.show(term, value))
	}
	return standing
}

func (t *thrower) drop(dice ...die) {
	for _, d := range dice {
		for i := d.from; i < d.to; i++ {
			t.Dice[i].Dropped = true
		}
	}
}

// count keeps and drops, and adds up what is left, or counts its successes.
func (t *thrower) count(term Term, dice []die) (total int) {
	m := term.more()
	keep := func(n, sign int) {
		slices.SortStableFunc(dice, func(a, b die) int { return sign * cmp.Compare(b.value, a.value) })
		n = min(max(n, 0), len(dice))
		t.drop(dice[n:]...)
		dice = dice[:n]
	}
	if term.Keep != 0 {
		keep(max(term.Keep, -term.Keep), cmp.Compare(term.Keep, 0))
	}
	if m.DropLow > 0 {
		keep(len(dice)-m.DropLow, 1)
	}
	if m.DropHigh > 0 {
		keep(len(dice)-m.DropHigh, -1)
	}
	for _, d := range dice {
		switch {
		case m.Success == Test{}:
			total += d.value
		case m.Success.passes(d.value):
			total++
		case m.Failure.passes(d.value):
			total--
		default:
			t.drop(d)
		}
	}
	return total
}
