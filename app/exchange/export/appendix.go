package export

import (
	"slices"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/prose"
	"yesand/rules/yesno"
)

// appendices list the characters and the world. A person who has stats is listed
// once, among the people.
func appendices(s campaign.State) []prose.Piece {
	var characters []prose.Piece
	for _, c := range s.Characters {
		if _, isPerson := campaign.Find(s.Threads, c.ID); !isPerson {
			characters = append(characters, item(c.Name, "", sheet(c)))
		}
	}
	blocks := appendix("Characters", characters)
	for _, kind := range campaign.ThreadKinds {
		var items []prose.Piece
		for _, th := range slices.Concat(s.ThreadsOf(kind, false), s.ThreadsOf(kind, true)) {
			items = append(items, threadItem(s, th))
		}
		blocks = append(blocks, appendix(kind.Plural(), items)...)
	}
	return blocks
}

func appendix(title string, items []prose.Piece) []prose.Piece {
	if items == nil {
		return nil
	}
	return []prose.Piece{heading(2, title), prose.Of(prose.Bullets, items...)}
}

// item is a name and its facts on one line, and then a note with all its lines.
func item(name, note string, facts ...string) prose.Piece {
	line := labelled(": ", oneLine(tell.Join(" · ", facts...)))
	first := prose.Of(prose.Paragraph, styled(prose.Strong, name), prose.Words(line))
	rest := prose.Plain(note)
	if rest != nil {
		first.Children = slices.Concat(first.Children, []prose.Piece{prose.Words("\n")}, rest[0].Children)
		rest = rest[1:]
	}
	return prose.Of(prose.Item, slices.Insert(rest, 0, first)...)
}

func threadItem(s campaign.State, th campaign.Thread) prose.Piece {
	standing := tell.Join(": ", tell.Standing(th), th.Ending)
	facts := []string{labelled("also called ", th.Aliases), standing}
	if c, hasStats := campaign.Find(s.Characters, th.ID); hasStats {
		facts = append(facts, sheet(c))
	}
	return item(th.Name, th.Note, append(facts, modifiers(s, th))...)
}

func modifiers(s campaign.State, th campaign.Thread) (text string) {
	if !th.Kind.Owns() {
		return ""
	}
	for _, m := range s.ModifiersOf(campaign.Owner{ID: th.ID, Name: th.Name}) {
		text = tell.Join(", ", text, m.String())
	}
	return text
}

func sheet(c yesno.Character) string {
	var traits []string
	for _, stat := range yesno.Stats {
		if c.Stats[stat] != yesno.Neutral {
			traits = append(traits, c.Stats[stat].String()+" "+stat.String())
		}
	}
	for _, skill := range c.Skills {
		traits = append(traits, skill.Name)
	}
	traits = append(traits, c.Ability.Name)
	health := "health " + strconv.Itoa(c.Health) + " of " + strconv.Itoa(c.MaxHealth)
	return tell.Join(" · ", c.Concept, tell.Join(", ", traits...), health)
}
