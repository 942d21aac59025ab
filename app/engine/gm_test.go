package engine_test

import (
	"fmt"
	"maps"
	"strings"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/rules"
)

// anyone finds a thread or a character by name.
func (g *game) anyone(name string) rules.ID {
	for _, item := range g.State.World {
		if item.Name == name {
			return item.ID
		}
	}
	return g.who(name).ID
}

func (g *game) encounter(name string) campaign.Encounter {
	return named(g.State.Encounters, name, func(e campaign.Encounter) string { return e.Name })
}

// callRoll reads: STAT, then any of "for QUESTION", "secretly" and "leaving HERO".
func callRoll(g *game, w words) engine.Action {
	a := engine.CallRoll{Question: w.after("for"), Attempt: w.attempt(stat(w[0])), Secret: w.has("secretly")}
	for _, hero := range g.State.Heroes() {
		a.Who = append(a.Who, hero.ID)
	}
	if w.has("leaving") {
		a.Themselves = []rules.ID{g.who(w.after("leaving")).ID}
	}
	return a
}

// public says what may leave the device: the journal, and then who and what is known.
func public(g *game, _ words) (said []string) {
	w := redact.Snapshot(g.snapshot())
	for _, e := range w.Entries {
		said = append(said, tell.Text(e))
	}
	var known []string
	for _, c := range w.Campaign.State.Characters {
		known = append(known, c.Name+"’s sheet")
	}
	for _, item := range w.Campaign.State.World {
		known = append(known, item.Name)
	}
	return append(said, "(known: "+strings.Join(known, ", ")+")")
}

func answers(g *game, _ words) (said []string) {
	for _, a := range g.State.Call.Answers {
		hero, _ := g.State.Character(a.Who)
		answer := "waiting"
		if !g.State.Call.Awaits(a.Who) {
			answer = text.Outcome(a.Check.Outcome())
		}
		said = append(said, hero.Name+": "+answer)
	}
	return said
}

func init() {
	maps.Copy(verbs, map[string]func(*game, words) engine.Action{
		"secret-note": func(_ *game, w words) engine.Action {
			return engine.SaveSecretNote{Note: campaign.SecretNote{Text: journal.Prose(w.at(0))}}
		},
		"secret": func(_ *game, w words) engine.Action {
			item := journal.NewItem(journal.ItemKind(w[0]), w[1])
			item.Secret = true
			return engine.SaveItem{Item: item}
		},
		"secret-character": func(_ *game, w words) engine.Action {
			return engine.SaveCharacter{Sheet: w.sheet(), Secret: true}
		},
		"in-secret":   func(*game, words) engine.Action { return engine.PickSecret{On: true} },
		"hide":        func(g *game, w words) engine.Action { return engine.Hide{ID: g.anyone(w[0])} },
		"reveal":      func(g *game, w words) engine.Action { return engine.Reveal{ID: g.anyone(w[0])} },
		"reveal-note": func(g *game, _ words) engine.Action { return engine.Reveal{ID: g.State.SecretNotes[0].ID} },
		"reveal-roll": func(g *game, _ words) engine.Action { return engine.Reveal{Entry: g.State.Latest.Entry} },
		"rest-all":    func(*game, words) engine.Action { return engine.RestAll{} },
		"call-roll":   callRoll,
		"answer": func(g *game, w words) engine.Action {
			return engine.AnswerCall{Who: g.who(w[0]).ID, Attempt: w.attempt(0)}
		},
		"prepare": func(g *game, w words) engine.Action {
			return engine.SaveEncounter{Encounter: campaign.Encounter{Name: w[0], Lineup: g.lineup(w[1:])}}
		},
		"run": func(g *game, w words) engine.Action {
			return engine.StartEncounter{ID: g.encounter(w[0]).ID, WithoutMissing: w.has("without")}
		},
	})
	queries["public"], queries["answers"] = public, answers
	queries["secret-notes"] = func(g *game, _ words) []string { return []string{fmt.Sprint(len(g.State.SecretNotes))} }
}
