package export

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/exchange/prose"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/rules"
	"yesand/rules/yesno"
)

// appendices list the characters and the world. A person who has stats is listed
// once, among the people.
func appendices(s campaign.State, pictures *attachments) []prose.Piece {
	pictured := func(listed prose.Piece, id rules.ID, name string) prose.Piece {
		listed.Children = append(listed.Children, pictures.beside(s.PictureOf(id), name)...)
		return listed
	}
	var characters []prose.Piece
	for _, c := range s.Characters {
		if _, isPerson := campaign.Find(s.World, c.ID); !isPerson {
			characters = append(characters, pictured(item(c.Name, "", sheet(c, s.Options)), c.ID, c.Name))
		}
	}
	blocks := appendix(text.T("Characters"), characters)
	for _, kind := range journal.ItemKinds {
		var items []prose.Piece
		for _, item := range slices.Concat(s.ItemsOf(kind, false), s.ItemsOf(kind, true)) {
			items = append(items, pictured(worldItem(s, item), item.ID, item.Name))
		}
		blocks = append(blocks, appendix(tell.Kinds(kind), items)...)
	}
	return blocks
}

// AppendixTitles lists the headings that may follow the story in the Markdown export.
func AppendixTitles() []string {
	titles := []string{text.T("Characters")}
	for _, kind := range journal.ItemKinds {
		titles = append(titles, tell.Kinds(kind))
	}
	return titles
}

func appendix(title string, items []prose.Piece) []prose.Piece {
	if items == nil {
		return nil
	}
	return []prose.Piece{heading(2, title), prose.Of(prose.Bullets, items...)}
}

// item is a name and its facts on one line, and then a note with all its lines.
func item(name, note string, facts ...string) prose.Piece {
	line := labelled(": ", oneLine(text.Dotted(facts...)))
	first := prose.Of(prose.Paragraph, styled(prose.Strong, name), prose.Words(line))
	rest := prose.Plain(note)
	if rest != nil {
		first.Children = slices.Concat(first.Children, []prose.Piece{prose.Words("\n")}, rest[0].Children)
		rest = rest[1:]
	}
	return prose.Of(prose.Item, slices.Insert(rest, 0, first)...)
}

func worldItem(s campaign.State, kept journal.WorldItem) prose.Piece {
	standing := tell.Join(": ", tell.ItemStatus(kept), kept.Ending)
	facts := []string{filled("also called %s", kept.Aliases), standing}
	if c, hasStats := campaign.Find(s.Characters, kept.ID); hasStats {
		facts = append(facts, sheet(c, s.Options))
	}
	return item(kept.Name, kept.Note, append(facts, modifiers(s, kept))...)
}

func modifiers(s campaign.State, item journal.WorldItem) (list string) {
	if !item.Kind.IsPersonOrPlace() {
		return ""
	}
	for _, m := range s.ModifiersOf(campaign.Owner{ID: item.ID, Name: item.Name}) {
		list = tell.Join(", ", list, text.Modifier(m.Modifier))
	}
	return list
}

func sheet(c yesno.Character, o yesno.Options) string {
	c.Sheet = c.Under(o)
	traits := []string{tell.Ratings(c.Stats)}
	for _, skill := range c.Skills {
		traits = append(traits, text.Label(skill.Name))
	}
	traits = append(traits, text.Label(c.Ability.Name))
	health := text.T("health %[1]d of %[2]d", c.Health, c.MaxHealth)
	return text.Dotted(c.Concept, tell.Join(", ", traits...), health, filled("scars: %s", tell.Scars(c.Sheet)))
}
