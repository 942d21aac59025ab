package table

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
)

// The limits on one roll.
const (
	// MaxDepth is how deep tables may be within tables.
	MaxDepth = 10
	// MaxExpansions counts the calls to tables and dice.
	MaxExpansions = 1_000
)

// Library is the tables that a row can call by name. The first of a name wins.
type Library []Table

// Find looks a table up, whatever the case of its name.
func (l Library) Find(name string) (Table, bool) {
	name = Line(name)
	for _, t := range l {
		if strings.EqualFold(t.Name, name) {
			return t, true
		}
	}
	return Table{}, false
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
				plain, call = text[:start], text[start+1:end]
			}
			if text = text[end+1:]; !yield(plain, call) {
				return
			}
		}
	}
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

// survey is a walk through everything that a table can call.
type survey struct {
	library Library
	costs   map[string]cost
	unknown []string
}

// cost is the worst that one roll of a table can take.
type cost struct{ depth, expansions int }

// Check refuses a table that calls itself, or whose calls could pass the limits,
// whatever the dice show. It lists the names in braces that are neither a table
// nor dice, which stay as they are written.
func (l Library) Check(t Table) (unknown []string, err error) {
	s := &survey{library: slices.Concat(Library{t}, l), costs: map[string]cost{}}
	_, err = s.visit(t, nil)
	return s.unknown, err
}

func (s *survey) visit(t Table, path []string) (worst cost, err error) {
	looped := slices.Contains(path, t.Name)
	if path = append(path, t.Name); looped {
		return worst, rules.Refusef(
			"“%s” calls itself, so a roll might never end: %s.",
			t.Name,
			strings.Join(path, " → "),
		)
	}
	worst, known := s.costs[t.Name]
	if len(path)-1+worst.depth > MaxDepth {
		return worst, rules.Refusef("Tables can be within tables at most %d deep; “%s” goes deeper.", MaxDepth, path[0])
	}
	if known {
		return worst, nil
	}
	for _, row := range t.Rows {
		expansions := 0
		for _, call := range pieces(row.Text) {
			c, err := s.call(call, path)
			if err != nil {
				return worst, err
			}
			if expansions += c.expansions; expansions > MaxExpansions {
				return worst, rules.Refusef(
					"One roll can call tables and dice at most %s times; “%s” could take more.",
					rules.Thousands(MaxExpansions),
					path[0],
				)
			}
			worst = cost{max(worst.depth, c.depth), max(worst.expansions, expansions)}
		}
	}
	s.costs[t.Name] = worst
	return worst, nil
}

func (s *survey) call(call string, path []string) (cost, error) {
	if call == "" {
		return cost{}, nil
	}
	if t, found := s.library.Find(call); found {
		c, err := s.visit(t, path)
		return cost{c.depth + 1, c.expansions + 1}, err
	}
	_, err := dice.Parse(call)
	switch mistake, _ := errors.AsType[dice.Mistake](err); {
	case err == nil:
		return cost{expansions: 1}, nil
	case mistake.Limit && strings.ContainsAny(call, "dD"):
		return cost{}, rules.Refusef("{%.40s} cannot be rolled. %v", call, err)
	case len(s.unknown) < 10 && !slices.Contains(s.unknown, call):
		s.unknown = append(s.unknown, call)
	}
	return cost{}, nil
}
