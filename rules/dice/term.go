package dice

import (
	"cmp"
	"reflect"
	"strconv"

	"yesand/rules"
)

// term reads a number, or dice with all that follows them.
func (p *scanner) term() Term {
	n, start := p.number(-1)
	if !p.take("d", "w") {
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
	if p.sides(&t); p.take(";") {
		p.digits(&t, start)
	} else {
		p.modifiers(&t, t.Count)
	}
	if p.dice += t.throws(); p.dice > MaxDice {
		p.limit(start, "One roll can have at most "+rules.Thousands(MaxDice)+" dice.")
	}
	return t
}

func (p *scanner) sides(t *Term) {
	if p.take("%") || p.hundred() {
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

// hundred takes the 00 of d00, but not that of d006.
func (p *scanner) hundred() bool {
	at := p.at
	if n, start := p.number(-1); n == 0 && p.at-start == 2 {
		return true
	}
	p.at = at
	return false
}

// digits reads the rest of d6;d6.
func (p *scanner) digits(t *Term, start int) {
	const most, largest = 4, 9
	fits := t.Count == 1 && t.Shape == Plain && t.Sides <= largest
	for more := true; more && p.mistake == nil; more = p.take(";") {
		count, _ := p.number(1)
		die := p.take("d", "w")
		sides, _ := p.number(0)
		fits = fits && count == 1 && die && sides == t.Sides
		t.Count++
	}
	if t.Shape = Digits; !fits || t.Count > most {
		p.report(Mistake{At: start, Why: "Digit dice are two to four single dice of one size up to 9, such as d6;d6."})
	}
	if t.Count == 2 && t.Sides == 6 {
		t.Count, t.Shape = 1, D66
	}
}

// modifiers reads what follows some dice, or a group of that many parts.
func (p *scanner) modifiers(t *Term, count int) {
	m, dice := t.more(), t.Shape != Group
	for read := true; read && p.mistake == nil; {
		p.more()
		switch start := p.at; {
		case dice && p.take("!"):
			m.Explode = cmp.Or(p.test(), Test{"=", t.highest()})
			p.mustEnd(*t, m.Explode, start)
		case dice && p.take("r"):
			m.Once = p.take("o")
			if m.Reroll = cmp.Or(p.test(), p.equals(t.lowest())); !m.Once {
				p.mustEnd(*t, m.Reroll, start)
			}
		case t.Keep == 0 && p.take("kl"):
			t.Keep = -p.howMany("Keep", count)
		case t.Keep == 0 && p.take("kh", "k"):
			t.Keep = p.howMany("Keep", count)
		case p.take("dh"):
			m.DropHigh = p.howMany("Drop", count-1)
		case p.take("dl", "d"):
			m.DropLow = p.howMany("Drop", count-1)
		case m.Success != Test{} && p.take("f"):
			m.Failure = cmp.Or(p.test(), p.equals(t.lowest()))
		default:
			test := p.test()
			m.Success, read = cmp.Or(test, m.Success), test != Test{}
		}
	}
	if !reflect.ValueOf(m).IsZero() {
		t.More = &m
	}
}

func (p *scanner) howMany(verb string, most int) int {
	n, start := p.number(1)
	if n < 1 || n > most {
		why := verb + " from 1 to " + strconv.Itoa(most) + " of these dice."
		if most < 1 {
			why = "That would leave no die."
		}
		p.report(Mistake{At: start, Why: why})
	}
	return n
}

// test reads one such as >=7, if there is one.
func (p *scanner) test() Test {
	for _, compare := range [...]string{">=", "<=", "<>", ">", "<", "="} {
		if !p.take(compare) {
			continue
		}
		sign := 1
		if p.minus() {
			sign = -1
		}
		n, _ := p.number(-1)
		if n < 0 || n > maxNumber {
			p.fail("A number to compare with is needed here.")
		}
		return Test{compare, sign * n}
	}
	return Test{}
}

// equals reads the bare number of r1.
func (p *scanner) equals(fallback int) Test {
	n, _ := p.number(fallback)
	return Test{"=", min(n, maxNumber)}
}

// mustEnd refuses a test that every face passes.
func (p *scanner) mustEnd(t Term, test Test, at int) {
	for n := t.lowest(); n <= t.highest(); n++ {
		if !test.passes(n) && (t.Shape != D66 || n%10 >= 1 && n%10 <= 6) {
			return
		}
	}
	p.report(Mistake{At: at, Why: "Every face would be thrown again, so this would never end."})
}

func (t Term) lowest() int  { return cmp.Or(map[Shape]int{Fate: -1, D66: 11}[t.Shape], 1) }
func (t Term) highest() int { return cmp.Or(map[Shape]int{Fate: 1, D66: 66}[t.Shape], t.Sides) }
