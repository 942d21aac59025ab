package book

import (
	"cmp"
	"slices"

	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// mostBlows is how many actions a Fight block tells, besides one that a player wrote a note on.
const mostBlows = 4

// addToFight adds an entry to the block that tells its fight, or starts one.
func (c *composer) addToFight(e journal.Entry) {
	told, goesOn := c.last().(Fight)
	if !goesOn || c.fight != e.Fight.Number {
		told, goesOn = Fight{}, false
	}
	if c.Rolls && told.worthTelling(e) {
		told.Blows = append(told.Blows, tell.Narrate(e))
	}
	for _, event := range e.Events {
		told.record(event, e.Fight)
	}
	switch {
	case goesOn:
		c.replaceLast(told)
	case told.sentences() != "":
		c.append(e, told)
		c.fight = e.Fight.Number
	}
}

// worthTelling picks out a fight's first action, those that fell someone, and those with a note.
func (f Fight) worthTelling(e journal.Entry) bool {
	if e.FightAction.Action == "" {
		return false
	}
	first := f.Name != "" && len(f.Blows) == 0
	fells := slices.ContainsFunc(e.Events, isFall)
	return e.Note != "" || first || fells && len(f.Blows) < mostBlows
}

func isFall(event yesno.Event) bool { return event.Kind == yesno.HealthChanged && event.To == 0 }

func (f *Fight) record(event yesno.Event, ref journal.FightRef) {
	switch {
	case event.Kind == fight.Began:
		f.Name = cmp.Or(ref.Name, text.T("A fight"))
	case event.Kind == fight.Initiative && f.Name != "" && !slices.Contains(f.Fighters, event.Who):
		f.Fighters = append(f.Fighters, event.Who)
	case event.Kind == fight.Ended:
		f.Verdict = verdict(fight.Side(event.What))
	case isFall(event) && !slices.Contains(f.Fallen, event.Who):
		f.Fallen = append(f.Fallen, event.Who)
	}
}

func verdict(winner fight.Side) string {
	switch winner {
	case fight.Party:
		return text.T("The party wins.")
	case fight.Enemies:
		return text.T("The enemies win.")
	}
	return text.T("The fight ends with no victor.")
}

// opening says who fights, unless they are too many to name.
func (f Fight) opening() string {
	const mostNamed = 8
	switch {
	case f.Name == "":
		return ""
	case len(f.Fighters) < 2 || len(f.Fighters) > mostNamed:
		return text.T("A fight breaks out.")
	}
	return text.T("%s are in the thick of it. // two or more fighters", text.And(f.Fighters))
}

// sentences tells the fight as one paragraph.
func (f Fight) sentences() string {
	return text.Sentences(f.opening(), text.Sentences(f.Blows...), tell.Fell(f.Fallen), f.Verdict)
}
