package table

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
)

// Library is the tables that a row can call by name. The first of a name wins.
type Library []Table

// Find looks a table up, whatever the case of its name. It finds no genre.
func (l Library) Find(name string) (Table, bool) {
	name = Line(name)
	return l.first(func(t *Table) bool { return !t.IsGenre() && strings.EqualFold(t.Name, name) })
}

// FreeName marks a name so that no table has it.
func (l Library) FreeName(name, mark string) string {
	free := rules.Marked(name, mark)
	for n := 2; ; n++ {
		if _, taken := l.Find(free); !taken {
			return Line(free)
		}
		free = rules.Marked(name, mark+" "+strconv.Itoa(n))
	}
}

// pieces splits a row into plain text, each followed by what is in the braces
// after it, if anything.
func pieces(text string) iter.Seq2[string, string] {
	return func(yield func(plain, call string) bool) {
		for text != "" {
			end := strings.IndexByte(text, '}')
			if end < 0 {
				yield(text, "")
				return
			}
			plain, call := text[:end+1], ""
			if start := strings.LastIndexByte(text[:end], '{'); start >= 0 && start+1 < end {
				start, end = outermostBraces(text, start, end)
				plain, call = text[:start], text[start+1:end]
			}
			text = text[end+1:]
			if !yield(plain, call) {
				return
			}
		}
	}
}

// outermostBraces takes the places of a pair of braces. If they are a group within dice that are in braces
// themselves, as in {{d8,d6}kh1}, it gives the outermost such pair instead.
func outermostBraces(text string, start, end int) (int, int) {
	const reach = 200 // No notation is longer.
	for outer := max(0, start-reach); outer < start; outer++ {
		if text[outer] != '{' {
			continue
		}
		length := closingBrace(text[outer:min(len(text), outer+2*reach)])
		if length == 0 {
			continue
		}
		if _, err := dice.Parse(text[outer+1 : outer+length]); err == nil {
			return outer, outer + length
		}
	}
	return start, end
}

// closingBrace gives the place of the brace that closes the one a text starts with, or 0.
func closingBrace(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return 0
}

// Calls lists what is in braces in the table's rows, in order.
func (t Table) Calls() (calls []string) {
	for _, row := range t.Rows {
		for _, call := range pieces(row.Text) {
			if call != "" {
				calls = append(calls, call)
			}
		}
	}
	return calls
}

// Redirect gives the table with each call replaced by what to returns for it.
func (t Table) Redirect(to func(call string) string) Table {
	t.Rows = slices.Clone(t.Rows)
	for i, row := range t.Rows {
		var text strings.Builder
		for plain, call := range pieces(row.Text) {
			text.WriteString(plain)
			if call != "" {
				text.WriteString("{" + to(call) + "}")
			}
		}
		t.Rows[i].Text = text.String()
	}
	return t
}

// different stands between how many are wanted and the table, as in {3 different Trinket}.
const different = " different "

// Call is what is in a pair of braces, if that names a table.
type Call struct {
	Table Table
	// Count is how many different rows are wanted, as a number or as dice, or "" for one.
	Count string
}

// Resolve finds the table that a call names.
func (l Library) Resolve(call string) (Call, bool) {
	if t, found := l.Find(call); found {
		return Call{Table: t}, true
	}
	count, name := splitCall(call)
	t, found := l.Find(name)
	return Call{t, count}, found && count != ""
}

func splitCall(call string) (count, name string) {
	count, name, _ = strings.Cut(Line(call), different)
	if _, err := largestCount(count); err != nil || name == "" {
		return "", call
	}
	return count, name
}

// largestCount is the largest that a count can be.
func largestCount(count string) (int, error) {
	if n, err := strconv.Atoi(count); err == nil {
		return n, rules.CheckRange("range.count", n, 1, MaxRows)
	}
	spread, err := Table{Dice: count}.Spread()
	return spread.High(), err
}

// names reports whether a call is to the table of a name.
func names(call, name string) bool {
	_, called := splitCall(call)
	return strings.EqualFold(Line(call), name) || strings.EqualFold(called, name)
}

// Callers lists the tables that call the one of a name.
func (l Library) Callers(name string) (callers Library) {
	for _, t := range l {
		if slices.ContainsFunc(t.Calls(), func(call string) bool { return names(call, name) }) {
			callers = append(callers, t)
		}
	}
	return callers
}

// Retarget gives the table with the name in each call replaced by what to returns for it.
func (t Table) Retarget(to func(name string) string) Table {
	return t.Redirect(func(call string) string {
		if whole := to(call); whole != call {
			return whole
		}
		count, name := splitCall(call)
		if count == "" || to(name) == name {
			return call
		}
		return count + different + to(name)
	})
}
