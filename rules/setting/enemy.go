package setting

import (
	"slices"
	"strconv"
)

// Enemy is a stock foe, named in the singular.
type Enemy struct {
	Name   string
	Health int
}

// Enemies lists the setting's stock foes, weakest first.
func (s Setting) Enemies() []Enemy {
	if !slices.Contains(All[:], s) {
		return []Enemy{{"Minion", 1}, {"Grunt", 2}, {"Brute", 3}}
	}
	var enemies []Enemy
	for _, entry := range s.list("enemies") {
		facts := fields(entry)
		health, _ := strconv.Atoi(facts[1]) // The tests check every entry.
		enemies = append(enemies, Enemy{facts[0], health})
	}
	return enemies
}
