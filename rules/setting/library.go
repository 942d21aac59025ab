package setting

import (
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/genre"
	"yesand/rules/spark"
	"yesand/rules/table"
)

// The names of the tables that a setting adds to the sparks.
const (
	surnameTable  = "Surname"
	conceptTable  = "Concept"
	goalTable     = "Goal"
	titleTable    = "Title"
	enemyTable    = "Enemy"
	opponentTable = "Opponent"
)

// Library is everything callable in a campaign. The first of a name wins: those
// that stand in for the setting's lists, as StandIns gives them, then the setting's, then
// the sparks. A list that takes a spark's place has that spark's id.
func (s Setting) Library(own table.Library) table.Library {
	return slices.Concat(own, s.loader().tables(), spark.Library())
}

func (s Setting) makeTables() table.Library {
	if s == Any {
		return asPhrases(neutralTables())
	}
	return asPhrases(s.readTables())
}

// asPhrases lets all but the names lose their capitals within a sentence.
func asPhrases(tables table.Library) table.Library {
	names := []string{spark.Name.Table().Name, surnameTable, titleTable, opponentTable}
	for i, t := range tables {
		if !slices.Contains(names, t.Name) {
			tables[i].Capitals = table.Phrases
		}
	}
	return tables
}

func (s Setting) readTables() table.Library {
	sparks := table.Library{
		listed(spark.Name.Table().Name, framed("", s.list(genre.Names), " {"+surnameTable+"}")),
		listed(surnameTable, s.list(genre.Surnames)),
		namedPeople(s.list(genre.People)),
		listed(spark.Place.Table().Name, s.list(genre.Places)),
		listed(spark.Trouble.Table().Name, s.list(genre.Troubles)),
		listed(spark.Find.Table().Name, s.list(genre.Finds)),
	}
	return append(sparks, s.storyTables()...)
}

// neutralTables leaves the sparks as they are, but for giving each person a name.
func neutralTables() table.Library {
	var people []string
	for _, row := range spark.Person.Table().Rows {
		described, _ := Openings().Described(row.Text)
		people = append(people, described)
	}
	return append(table.Library{namedPeople(people)}, Any.storyTables()...)
}

func (s Setting) storyTables() table.Library {
	var enemies []string
	for _, enemy := range s.Enemies() {
		enemies = append(enemies, enemy.Name)
	}
	return table.Library{
		listed(conceptTable, bare(s.list(genre.Concepts))),
		listed(goalTable, s.list(genre.Goals)),
		listed(titleTable, s.list(genre.Titles)),
		listed(enemyTable, enemies),
		listed(opponentTable, s.list(genre.Opponents)),
	}
}

func namedPeople(people []string) table.Table {
	return listed(spark.Person.Table().Name, framed("{"+spark.Name.Table().Name+"}, ", people, ""))
}

func listed(name string, rows []string) table.Table {
	t := table.List(name, rows)
	t.ID = rules.ID("spark-" + strings.ToLower(strings.ReplaceAll(t.Name, " ", "-")))
	return t
}

// framed puts the same text before and after each entry.
func framed(before string, entries []string, after string) []string {
	rows := make([]string, len(entries))
	for i, entry := range entries {
		rows[i] = before + entry + after
	}
	return rows
}
