// Package spark is the app's own tables, for when a yes or a no is not enough.
// They are written to suit any genre.
package spark

import (
	"strings"
	"sync"

	"yesand/rules"
	"yesand/rules/table"
)

// Spark names one of the tables. A player's own rows can call them by it.
type Spark string

// The tables.
const (
	Idea         Spark = "Idea"
	Action       Spark = "Action"
	Theme        Spark = "Theme"
	Look         Spark = "Description"
	Descriptor   Spark = "Descriptor"
	Person       Spark = "Person"
	Place        Spark = "Place"
	Name         Spark = "Name"
	Complication Spark = "Complication"
	Trouble      Spark = "Trouble"
	Find         Spark = "Find"

	Cost         Spark = "Cost"
	SilverLining Spark = "Silver lining"
	Bonus        Spark = "Bonus"
	Setback      Spark = "Setback"
	Alteration   Spark = "Alteration"
	Interruption Spark = "Interruption"
)

// Prompts are those that a player asks for by themselves.
var Prompts = [...]Spark{Idea, Look, Person, Place, Name, Complication}

// Twist gives the table that fits an outcome, if it has a but or an and.
func Twist(o rules.Outcome) (Spark, bool) {
	s, has := map[rules.Outcome]Spark{
		rules.YesBut: Cost, rules.NoBut: SilverLining, rules.YesAnd: Bonus, rules.NoAnd: Setback,
	}[o]
	return s, has
}

// Library holds them all.
var Library = sync.OnceValue(func() (l table.Library) {
	for _, t := range [...]struct {
		name Spark
		rows string
	}{
		{Idea, "{Action} · {Theme}"}, {Look, "{Descriptor} · {Descriptor}"},
		{Action, actions}, {Theme, themes}, {Descriptor, descriptors},
		{Person, people}, {Place, places}, {Name, names}, {Complication, complications},
		{Cost, costs}, {SilverLining, silverLinings}, {Bonus, bonuses}, {Setback, setbacks},
		{Trouble, troubles}, {Find, finds}, {Alteration, alterations}, {Interruption, interruptions},
	} {
		rows := strings.FieldsFunc(t.rows, func(r rune) bool { return r == '\n' || r == '|' })
		made := table.List(string(t.name), rows)
		made.ID = rules.ID("spark-" + strings.ToLower(strings.ReplaceAll(made.Name, " ", "-")))
		l = append(l, made)
	}
	return l
})

// Table gives the spark's table.
func (s Spark) Table() table.Table {
	t, _ := Library().Find(string(s))
	return t
}
