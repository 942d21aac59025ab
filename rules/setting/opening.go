package setting

import (
	"yesand/rules/opening"
	"yesand/rules/phrasebook"
)

// Openings gives the language in which deals are told.
func Openings() opening.Language { return openings() }

var openings = phrasebook.Cached(func() opening.Language {
	language, err := opening.Read(data.File("opening/words.txt"), data.File("opening/shapes.txt"))
	if err != nil {
		panic(err) // The tests read every language's files.
	}
	return language
})

// Told gives the texts that the deal's opening is made from.
func (d Deal) Told() opening.Cards {
	return opening.Cards{
		Hero: d.Hero.Name, Concept: d.Hero.Concept, Place: d.Place,
		Goal: d.Goal, Trouble: d.Trouble, Opponent: d.Opponent, Wants: d.Wants,
	}
}

// Opening tells the deal as a paragraph of plain text.
func (d Deal) Opening() string { return Openings().Paragraph(d.Style, d.Told()) }

// Question suggests a first thing to ask, about the goal or the trouble, in under 70 characters.
func (d Deal) Question() string { return Openings().Question(d.Style, d.Told()) }
