package setting

import (
	"cmp"
	"slices"

	"yesand/rules"
	"yesand/rules/genre"
	"yesand/rules/table"
)

// Enemy is a stock foe, named in the singular.
type Enemy struct {
	Name   string
	Health int
}

// Enemies lists the setting's stock foes, weakest first.
func (s Setting) Enemies() []Enemy { return readEnemies(s.list(genre.Enemies)) }

// EnemiesWith is Enemies for a player's own genre, whose tables are those that StandIns gave.
func (s Setting) EnemiesWith(own table.Library) []Enemy {
	for _, name := range []string{enemyFactsTable, enemyTable} {
		if list, found := own.Find(name); found {
			return readEnemies(distinctRows(list))
		}
	}
	return s.Enemies()
}

func readEnemies(entries []string) (enemies []Enemy) {
	for _, entry := range entries {
		e, err := genre.ReadEnemy(entry)
		if err != nil { // A picked table's row may be anything.
			e = genre.Enemy{Name: rules.Shorten(entry, rules.MaxName), Health: genre.UsualHealth}
		}
		enemies = append(enemies, Enemy(e))
	}
	slices.SortStableFunc(enemies, func(a, b Enemy) int { return cmp.Compare(a.Health, b.Health) })
	return enemies
}
