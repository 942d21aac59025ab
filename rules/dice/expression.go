package dice

import (
	"strconv"
	"strings"
)

// The limits of an expression.
const (
	MaxDice   = 1_000
	MaxSides  = 10_000
	maxNumber = 1_000_000
	maxLength = 200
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
}

// Expression is terms to add up.
type Expression []Term

// throws is the number of dice that the term takes.
func (t Term) throws() int {
	if t.Shape == D66 {
		return 2 * t.Count
	}
	return t.Count
}

// Flat is the notation for one plain die of any size.
func Flat(sides int) string { return Expression{{Count: 1, Sides: sides, Times: 1}}.String() }

// String writes the expression in its shortest form.
func (e Expression) String() string {
	var b strings.Builder
	for i, t := range e {
		if t.Times < 0 {
			b.WriteByte('-')
		} else if i > 0 {
			b.WriteByte('+')
		}
		times := strconv.Itoa(max(t.Times, -t.Times))
		switch {
		case t.Count == 0:
			b.WriteString(times)
		case times == "1":
			b.WriteString(t.dice())
		default:
			b.WriteString(t.dice() + "*" + times)
		}
	}
	return b.String()
}

func (t Term) dice() string {
	text := "d" + strconv.Itoa(t.Sides)
	switch {
	case t.Shape == Fate:
		text = "dF"
	case t.Shape == D66:
		text = "d66"
	case t.Sides == 66:
		text += " flat"
	}
	if t.Count > 1 {
		text = strconv.Itoa(t.Count) + text
	}
	if t.Keep > 0 {
		text += "kh" + strconv.Itoa(t.Keep)
	} else if t.Keep < 0 {
		text += "kl" + strconv.Itoa(-t.Keep)
	}
	return text
}
