package dice

import (
	"slices"
	"unicode"
)

// scanner keeps the first mistake, and reads on harmlessly after it.
type scanner struct {
	text    []rune
	at      int
	mistake *Mistake
	// dice counts those read so far.
	dice int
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
