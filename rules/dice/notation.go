package dice

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"yesand/rules"
)

// Mistake is something wrong in typed notation, and where.
type Mistake struct {
	// At counts characters from 0. It is the length if something is missing.
	At  int
	Why string
	// Limit marks notation that is well formed but asks for too much.
	Limit bool
}

func (m Mistake) Error() string { return m.Why }

// Parse reads notation such as 2d6+1, 4d6kh3, 2d20kl1, d%, d66, 4dF or 3d6*10, in
// any case and spacing. "d66 flat" is one die of 66 sides. An error is a Mistake.
func Parse(typed string) (Expression, error) {
	p := &scanner{text: []rune(strings.Map(func(r rune) rune { return unicode.ToLower(narrowDigit(r)) }, typed))}
	if len(p.text) > maxLength {
		return nil, Mistake{
			At:  maxLength,
			Why: "Dice notation can have at most " + strconv.Itoa(maxLength) + " characters.",
		}
	}
	var e Expression
	for dice := 0; p.mistake == nil && (e == nil || p.more()); {
		sign := 1
		if p.take("-", "−", "–") {
			sign = -1
		} else if !p.take("+") && e != nil {
			p.fail("“" + string(p.text[p.at]) + "” does not belong here. Join dice and numbers with + or -.")
		}
		p.more()
		start := p.at
		t := p.term()
		t.Times *= sign
		if dice += t.throws(); dice > MaxDice {
			p.limit(start, "One roll can have at most "+rules.Thousands(MaxDice)+" dice.")
		}
		e = append(e, t)
	}
	if p.mistake == nil && !slices.ContainsFunc(e, func(t Term) bool { return t.Count > 0 }) {
		p.fail("There are no dice in this. Try 2d6+1.")
	}
	if p.mistake != nil {
		return nil, *p.mistake
	}
	return e, nil
}

// scanner keeps the first mistake, and reads on harmlessly after it.
type scanner struct {
	text    []rune
	at      int
	mistake *Mistake
}

func (p *scanner) more() bool {
	for p.at < len(p.text) && unicode.IsSpace(p.text[p.at]) {
		p.at++
	}
	return p.at < len(p.text)
}

func (p *scanner) take(words ...string) bool {
	p.more()
	for _, word := range words {
		if w := []rune(word); slices.Equal(w, p.text[p.at:min(p.at+len(w), len(p.text))]) {
			p.at += len(w)
			return true
		}
	}
	return false
}

func (p *scanner) report(m Mistake) {
	if p.mistake == nil {
		p.mistake = &m
	}
}

func (p *scanner) fail(why string) { p.report(Mistake{At: p.at, Why: why}) }

func (p *scanner) limit(at int, why string) { p.report(Mistake{at, why, true}) }

// number reads digits, giving fallback if there are none. A huge number comes
// out as one past maxNumber.
func (p *scanner) number(fallback int) (n, start int) {
	p.more()
	for start = p.at; p.at < len(p.text) && p.text[p.at] >= '0' && p.text[p.at] <= '9'; p.at++ {
		n = min(10*n+int(p.text[p.at]-'0'), maxNumber+1)
	}
	if p.at == start {
		return fallback, start
	}
	return n, start
}

func (p *scanner) term() Term {
	n, start := p.number(-1)
	if !p.take("d") {
		if n < 0 {
			p.fail("A number or a die, such as d6, is needed here.")
		} else if n > maxNumber {
			p.limit(start, "A number can be at most "+rules.Thousands(maxNumber)+".")
		}
		return Term{Times: n}
	}
	if n == 0 {
		p.report(Mistake{At: start, Why: "Roll at least one die."})
	}
	t := Term{Count: max(n, 1), Times: 1}
	p.sides(&t)
	if low := p.take("kl"); low || p.take("kh", "k") {
		if t.Keep, start = p.number(1); t.Keep < 1 || t.Keep > t.Count {
			p.report(Mistake{At: start, Why: "Keep from 1 to " + strconv.Itoa(t.Count) + " of these dice."})
		}
		if low {
			t.Keep = -t.Keep
		}
	}
	if p.take("*", "x", "×") {
		if t.Times, start = p.number(0); t.Times < 1 || t.Times > maxNumber {
			p.report(Mistake{At: start, Why: "Multiply by a number from 1 to " + rules.Thousands(maxNumber) + "."})
		}
	}
	return t
}

func (p *scanner) sides(t *Term) {
	if p.take("%") {
		t.Sides = 100
		return
	}
	if p.take("f") {
		t.Sides, t.Shape = 3, Fate
		return
	}
	var start int
	switch t.Sides, start = p.number(0); {
	case t.Sides < 1:
		p.report(Mistake{At: start, Why: "After the d, say how many sides the die has: d6, d% or dF."})
	case t.Sides > MaxSides:
		p.limit(start, "A die can have at most "+rules.Thousands(MaxSides)+" sides.")
	case t.Sides == 66 && !p.take("flat"):
		t.Sides, t.Shape = 6, D66
	}
}
