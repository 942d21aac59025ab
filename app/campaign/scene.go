package campaign

import (
	"cmp"
	"slices"
	"strconv"

	"yesand/rules"
	"yesand/rules/yesno"
)

// Scene is a stretch of play with its own Do-Overs.
type Scene struct {
	Number int    `json:"number"`
	Title  string `json:"title,omitempty"`
}

func (s Scene) String() string {
	if s.Title == "" {
		return "Scene " + strconv.Itoa(s.Number)
	}
	return "Scene " + strconv.Itoa(s.Number) + " · " + s.Title
}

// Validate refuses a scene with no number or an overlong title.
func (s Scene) Validate() error {
	return cmp.Or(
		rules.CheckRange("A scene’s number", s.Number, 1, maxCounter),
		rules.CheckLength("A scene’s title", s.Title, rules.MaxName),
	)
}

// NewScene starts the next scene, or titles the first in an empty journal.
type NewScene struct {
	Title string `json:"title,omitzero"`
}

func (a NewScene) apply(t *turn) error {
	scene := Scene{Number: t.Scene.Number + 1, Title: line(a.Title)}
	if t.world.Journal.Len() == 0 {
		scene.Number = 1
	}
	t.Scene, t.DoOvers = scene, t.DoOvers.Refill()
	t.log(Entry{Body: scene})
	t.report(t.refresh())
	return nil
}

// refresh gives back spent abilities, except those that wait for the end of the
// fight that is on.
func (t *turn) refresh() (events []yesno.Event) {
	for i := range t.Characters {
		if c := &t.Characters[i]; !t.Fight.On() || t.Fight.Fighter(c.ID) == nil {
			events = slices.Concat(events, c.Refresh(yesno.OnceAScene), c.Refresh(yesno.OnceAFight))
		}
	}
	for _, x := range t.Fight.Fighters {
		if x.AbilityUsed && t.fighter(x.ID) != nil {
			events = append(events, t.fighter(x.ID).Refresh(yesno.OnceAScene)...)
		}
	}
	return events
}
