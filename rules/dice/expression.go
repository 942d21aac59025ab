package dice

import (
	"cmp"
	"strconv"
	"strings"
)

// The limits of an expression.
const (
	MaxDice   = 1_000
	MaxSides  = 10_000
	maxNumber = 1_000_000
	maxLength = 200
	// MaxRepeats is how often one die may explode, or be rerolled.
	MaxRepeats = 100
)

// Shape is how a die is read.
type Shape int

// The shapes.
const (
	// Plain dice show 1 to their sides.
	Plain Shape = iota
	// Fate dice show −1, 0 or +1.
	Fate
	// D66 is two d6, read as tens and units.
	D66
	// Digits are Count dice, read as the digits of one number.
	Digits
	// Product, Quotient, Group and Several have Parts and no dice of their own. The first
	// two have two parts; a Group adds up those that it keeps; Several are separate rolls.
	Product
	Quotient
	Group
	Several
)

// Term is some dice of one kind, or a plain number if Count is zero.
type Term struct {
	Count, Sides int
	Shape        Shape
	// Keep is how many of the highest count, or of the lowest if it is negative.
	// Zero keeps all.
	Keep int
	// Times multiplies the dice. For a plain number it is that number.
	Times int
	// More is nil for the plain forms above.
	More *More
}

// More is the rest of a term, in the order in which it applies.
type More struct {
	Parts []Expression
	// Explode throws another die for each that passes. Reroll throws one that passes
	// again: once, or until it does not.
	Explode, Reroll Test
	Once            bool
	// Drop is how many of the lowest and of the highest do not count.
	DropLow, DropHigh int
	// Success makes the term count the dice that pass, less those that pass Failure.
	Success, Failure Test
}

// Test compares a die with a number. The zero Test passes nothing.
type Test struct {
	Compare string
	With    int
}

func (t Test) passes(n int) bool {
	return strings.Contains(t.Compare, "=") && n == t.With ||
		strings.Contains(t.Compare, "<") && n < t.With ||
		strings.Contains(t.Compare, ">") && n > t.With
}

func (t Test) after(prefix string) string {
	if t.Compare == "" {
		return ""
	}
	return prefix + t.Compare + strconv.Itoa(t.With)
}

func (t Term) more() More { return *cmp.Or(t.More, &More{}) }

// Expression is terms to add up.
type Expression []Term

// throws is the number of dice that the term takes.
func (t Term) throws() (n int) {
	if t.Shape == D66 {
		return 2 * t.Count
	}
	for _, part := range t.more().Parts {
		n += part.throws()
	}
	return n + t.Count
}

func (e Expression) throws() (n int) {
	for _, t := range e {
		n += t.throws()
	}
	return n
}
