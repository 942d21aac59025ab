package export

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/rules"
	"yesand/rules/yesno"
)

// cast gives everyone and everything one name for its tags: the last that it had.
// Lonelog goes by names, and would take a renamed thread for two.
type cast struct {
	// characters holds each under every name that the journal ties to it.
	characters map[string]yesno.Character
	threads    map[rules.ID]campaign.Thread
	// deleted are the threads that only the journal still has, oldest first.
	deleted []rules.ID
}

func castOf(w campaign.Whole) cast {
	state := w.Campaign.State
	c := cast{characters: map[string]yesno.Character{}, threads: map[rules.ID]campaign.Thread{}}
	known := func(id rules.ID, name string) {
		if character, found := campaign.Find(state.Characters, id); found {
			c.characters[name] = character
		}
	}
	for _, e := range w.Entries {
		switch body := e.Body.(type) {
		case campaign.Check:
			known(body.ID, body.Who)
		case campaign.Beat:
			th := body.Thread
			known(th.ID, th.Name)
			if _, met := c.threads[th.ID]; !met {
				c.deleted = append(c.deleted, th.ID)
			}
			c.threads[th.ID] = th
		default:
		}
	}
	for _, character := range state.Characters {
		c.characters[character.Name] = character
	}
	kept := map[rules.ID]bool{}
	for _, th := range state.Threads {
		c.threads[th.ID], kept[th.ID] = th, true
	}
	c.deleted = slices.DeleteFunc(c.deleted, func(id rules.ID) bool { return kept[id] })
	return c
}

// name is the present name of whoever had one.
func (c cast) name(then string) string {
	if character, known := c.characters[then]; known {
		return character.Name
	}
	return then
}

func (c cast) role(name string) tagKind {
	if character, known := c.characters[name]; known && !character.GM {
		return hero
	}
	return person
}

func (c cast) kind(th campaign.Thread) tagKind {
	switch th.Kind {
	case campaign.Clock:
		return clock
	case campaign.Place:
		return place
	case campaign.Person:
		if c.characters[th.Name].ID == th.ID {
			return c.role(th.Name)
		}
		return person
	}
	return plot
}

// tag says how a thread stands. Only a person's or a place's tag has room for facts.
func (c cast) tag(th campaign.Thread, facts ...string) string {
	th.Name = c.threads[th.ID].Name
	switch kind := c.kind(th); {
	case kind == clock:
		return tag(clock, th.Name+" "+tell.Progress(th))
	case kind != plot:
		return tag(kind, th.Name, facts...)
	case th.Closed:
		return tag(plot, th.Name, "Closed")
	}
	return tag(plot, th.Name, "Open")
}

// about tags the part of the world that an entry changed or brought back.
func (l *lonelog) about(e campaign.Entry) string {
	switch body := e.Body.(type) {
	case campaign.Beat:
		return l.cast.tag(body.Thread)
	case campaign.Draw:
		if th, known := l.cast.threads[body.About]; known && body.About != "" {
			return tag("#"+l.cast.kind(th), th.Name)
		}
	default:
	}
	return ""
}

// world gives how everything stands at the end. Of several tags with one name
// the last counts, so what is deleted comes first and what is open last.
func (l *lonelog) world() {
	var lines []string
	for _, c := range l.state.Characters {
		if _, isPerson := campaign.Find(l.state.Threads, c.ID); !isPerson {
			lines = append(lines, tag(l.cast.role(c.Name), c.Name, status(c)...))
		}
	}
	for _, id := range l.cast.deleted {
		switch th := l.cast.threads[id]; {
		case th.Kind != campaign.Plot:
		case th.Closed:
			lines = append(lines, l.cast.tag(th))
		default:
			lines = append(lines, tag(plot, th.Name, "Abandoned"))
		}
	}
	for _, kind := range campaign.ThreadKinds {
		for _, th := range slices.Concat(l.state.ThreadsOf(kind, true), l.state.ThreadsOf(kind, false)) {
			lines = append(lines, l.record(th)...)
		}
	}
	if lines != nil {
		l.closeFence()
		l.add(heading(2, "World"))
		l.notation(lines...)
	}
}

func (l *lonelog) record(th campaign.Thread) []string {
	var facts []string
	if c, hasStats := campaign.Find(l.state.Characters, th.ID); hasStats {
		facts = status(c)
	}
	if th.Closed {
		facts = append(facts, "closed")
	}
	facts = append(facts, labelled("modifiers: ", modifiers(l.state, th)))
	notes := strings.Join([]string{labelled("Also called ", th.Aliases), th.Note}, "\n")
	lines := []string{l.cast.tag(th, facts...), marked("=>", th.Ending)}
	return append(lines, eachLine("(note: ", notes, ")")...)
}

func status(c yesno.Character) []string {
	facts := []string{hp(c.Health)}
	if c.Tokens > 0 {
		facts = append(facts, rules.Count(c.Tokens, "Story Token", "Story Tokens"))
	}
	for _, condition := range c.Conditions {
		facts = append(facts, string(condition.Name))
	}
	return facts
}

func hp(health int) string { return "HP " + strconv.Itoa(health) }
