// Package spark is the app's own tables, for when a yes or a no is not enough.
// They are written to suit any genre.
package spark

import (
	"strings"

	"yesand/rules"
	"yesand/rules/phrasebook"
	"yesand/rules/table"
)

// Spark is the key of one of the tables.
type Spark rules.Label

// The tables.
const (
	Idea         Spark = "$idea"
	Action       Spark = "$action"
	Theme        Spark = "$theme"
	Look         Spark = "$look"
	Descriptor   Spark = "$descriptor"
	Person       Spark = "$person"
	Place        Spark = "$place"
	Name         Spark = "$name"
	Complication Spark = "$complication"
	Trouble      Spark = "$trouble"
	Find         Spark = "$find"

	// The twists of an action.
	Cost         Spark = "$cost"
	SilverLining Spark = "$silver-lining"
	Bonus        Spark = "$bonus"
	Setback      Spark = "$setback"

	// The twists of an observation.
	Limit     Spark = "$limit"
	NearMiss  Spark = "$near-miss"
	Extension Spark = "$extension"
	FarCry    Spark = "$far-cry"

	// The ways in which a scene differs from what was expected.
	Alteration   Spark = "$alteration"
	Interruption Spark = "$interruption"
)

// Prompts are those that a player asks for by themselves.
var Prompts = [...]Spark{Idea, Look, Person, Place, Name, Complication}

// Library holds the tables of all the sparks.
var Library = phrasebook.Cached(func() (l table.Library) {
	written := readLists()
	for _, list := range lists {
		made := table.List(list.name, written.Rows(list.name))
		made.ID = rules.ID("spark-" + strings.ToLower(strings.ReplaceAll(made.Name, " ", "-")))
		made.Capitals = list.spark.capitals()
		l = append(l, made)
	}
	return l
})

func (s Spark) capitals() table.Capitals {
	if s == Name {
		return table.AsWritten
	}
	if s == Action || s == Descriptor {
		return table.NoNouns
	}
	return table.Phrases
}

// Table gives the spark's table, or the zero Table if there is no such spark.
func (s Spark) Table() table.Table {
	for i, list := range lists {
		if list.spark == s {
			return Library()[i]
		}
	}
	return table.Table{}
}

// Named finds the spark whose table has a name.
func Named(name string) (Spark, bool) {
	for _, list := range lists {
		if list.name == name {
			return list.spark, true
		}
	}
	return "", false
}
