package setting

import (
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/opening"
	"yesand/rules/phrasebook"
	"yesand/rules/spark"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// sequelList is the heading of one of the lists that sequels are dealt from.
type sequelList string

const (
	numberedTitles sequelList = "Numbered titles"
	otherTitles    sequelList = "Other titles"
	endedRecalls   sequelList = "Ended"
	leftOffRecalls sequelList = "Left off"
	untoldRecalls  sequelList = "Untold"
	innerQuotes    sequelList = "Inner quotes"
	grudges        sequelList = "Grudges"
	scars          sequelList = "Scars"
)

var gainLists = map[yesno.GrowthKind]sequelList{
	yesno.NewSkill: "Gained a skill", yesno.NewGear: "Gained gear", yesno.NewScar: "Gained a scar",
}

var sequelLists = phrasebook.Cached(func() phrasebook.Lists { return data.Lists("sequel/lists.txt") })

func (l sequelList) lines() []string { return sequelLists()[string(l)] }

// line gives one of the list's lines. Any number will do.
func (l sequelList) line(number int) string {
	n := len(l.lines())
	return l.lines()[(number%n+n)%n]
}

// SequelOpenings is Openings for a sequel, whose hero needs no introduction.
func SequelOpenings() opening.Language { return sequelOpenings() }

var sequelOpenings = phrasebook.Cached(func() opening.Language {
	language, err := Openings().WithShapes(data.File("sequel/shapes.txt"))
	if err != nil {
		panic(err) // The tests read every language's file.
	}
	return language
})

// Prequel is the story that a sequel follows, as anyone may be told it.
type Prequel struct {
	Title string
	// LastPassage is the last that was written in it, and Ended whether that was its ending.
	LastPassage string
	Ended       bool
}

const titleSlot = "{title}"

// Titles lists titles that follow on from the prequel's, the next in number first. A prequel with no
// title has none.
func (p Prequel) Titles() (titles []string) {
	first, next := p.series()
	if first == "" {
		return nil
	}
	forms := otherTitles.lines()
	if numbered := numberedTitles.lines(); next < len(numbered) {
		forms = slices.Concat(numbered[next:next+1], forms)
	}
	for _, form := range forms {
		title := strings.Replace(form, titleSlot, rules.Shorten(first, rules.MaxName-len(form)), 1)
		if title != p.Title {
			titles = append(titles, title)
		}
	}
	return titles
}

// series gives the title of the first story in the prequel's series, and the place in numberedTitles
// of the next. A prequel that has one of the other titles is taken for the second story.
func (p Prequel) series() (first string, next int) {
	for i, form := range numberedTitles.lines() {
		if first, fits := titleWithin(p.Title, form); fits {
			return first, i + 1
		}
	}
	for _, form := range otherTitles.lines() {
		// Many a first story starts with "After", so only a form that follows the title counts.
		if first, fits := titleWithin(p.Title, form); fits && strings.HasPrefix(form, titleSlot) {
			return first, 1
		}
	}
	return p.Title, 0
}

// titleWithin gives what a title has in the place of a form's slot, if it has that form.
func titleWithin(title, form string) (string, bool) {
	before, after, _ := strings.Cut(form, titleSlot)
	rest, starts := strings.CutPrefix(title, before)
	within, ends := strings.CutSuffix(rest, after)
	return within, starts && ends && within != ""
}

// Gained tells what a hero has grown by, or gives "" for no growth. A hero who is alone is given as "",
// and is spoken to as the opening speaks to them.
func Gained(kind yesno.GrowthKind, hero, gain string) string {
	list, grew := gainLists[kind]
	if !grew {
		return ""
	}
	line := list.line(0)
	if hero != "" {
		line = list.line(1)
	}
	if kind == yesno.NewGear {
		gain, _ = Openings().Described(gain) // Its article loses the capital.
	}
	return strings.NewReplacer("{hero}", hero, "{gain}", strings.TrimRight(gain, ".")).Replace(line)
}

// Grudge draws what an opponent who returns wants, as a bare verb phrase.
func Grudge(src dice.Source) (string, error) { return dice.Pick(src, grudges.lines()) }

// Growth suggests something for a hero to grow by: of the same kind as old, and another if there is
// one that the hero lacks.
func (s Setting) Growth(
	hero yesno.Sheet, old yesno.Growth, own table.Library, src dice.Source,
) (yesno.Growth, error) {
	from := Decks{Genre: s, Own: own}.dealer(src)
	var choices []yesno.Growth
	switch old.Kind {
	case yesno.NewSkill:
		for _, skill := range yesno.ExampleSkills() {
			if !hero.Knows(skill.Name) {
				choices = append(choices, yesno.Growth{Kind: old.Kind, Name: skill.Name, Stat: skill.Stat})
			}
		}
	case yesno.NewScar:
		for _, scar := range scars.lines() {
			if !slices.Contains(hero.Scars, yesno.Scar{Name: scar}) {
				choices = append(choices, yesno.Growth{Kind: old.Kind, Name: rules.Own(scar)})
			}
		}
	case yesno.NewGear:
		find := from.draw(spark.Find.Table().Name, rules.MaxName, old.Name.Words())
		choices = append(choices, yesno.Growth{Kind: old.Kind, Name: rules.Own(find)})
	case yesno.NoGrowth:
	}
	choices = slices.DeleteFunc(choices, func(g yesno.Growth) bool { return g == old })
	if len(choices) == 0 {
		return old, from.err
	}
	growth := pick(from, choices)
	return growth, from.err
}
