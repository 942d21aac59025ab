package campaign

import (
	"cmp"

	"yesand/rules"
	"yesand/rules/setting"
	"yesand/rules/yesno"
)

// Begin starts a dealt story: scene 1, with its hero, place, goal and trouble in
// the campaign and its opening in the journal. Any but the hero may be blank.
type Begin struct {
	Setting setting.Setting `json:"setting,omitzero"`
	Title   string          `json:"title,omitzero"`
	Hero    yesno.Sheet     `json:"hero,omitzero"`
	Place   string          `json:"place,omitzero"`
	Goal    string          `json:"goal,omitzero"`
	Trouble string          `json:"trouble,omitzero"`
	Opening string          `json:"opening,omitzero"`
}

func (a Begin) apply(t *turn) error {
	if t.world.Journal.Len() > 0 {
		return rules.Refusal("A dealt story needs a campaign with nothing in it yet.")
	}
	t.Setting, t.Name = a.Setting, cmp.Or(line(a.Title), t.Name)
	a.Hero.Name, a.Hero.Concept = line(a.Hero.Name), line(a.Hero.Concept)
	place := ThreadOf(Place, a.Place)
	steps := []Action{NewScene{Title: place.Name}, AddCharacter{Sheet: a.Hero}}
	for _, th := range [...]Thread{place, ThreadOf(Plot, a.Goal), ThreadOf(Plot, a.Trouble)} {
		if th.Name != "" {
			steps = append(steps, SaveThread{th})
		}
	}
	if line(a.Opening) != "" {
		steps = append(steps, Write{Text: a.Opening})
	}
	for _, step := range steps {
		if err := step.apply(t); err != nil {
			return err
		}
	}
	return nil
}

// SetSetting chooses what the campaign's sparks are drawn from.
type SetSetting struct {
	Setting setting.Setting `json:"setting,omitzero"`
}

func (a SetSetting) apply(t *turn) error {
	t.Setting = a.Setting
	return nil
}
