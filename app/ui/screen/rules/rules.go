// Package rules is the quick reference to both games. Its tables and
// numbers come from the rules packages.
package rules

import (
	"strings"

	"yesand/app/browser"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

type screen struct{ s *session.Session }

// Open makes the screen.
func Open(s *session.Session, fragment string) session.Screen {
	s.AfterDraw(browser.Element(fragment).RevealAtTop)
	return screen{s}
}

func (r screen) Page() kit.Page {
	return kit.Page{Title: "Rules", Subtitle: kit.Span("", "Both games in brief"), Body: kit.Stack(
		kit.Chips(
			"Jump to",
			kit.LinkChip("RPGSolo", session.RulesPath+"#rpgsolo"),
			kit.LinkChip("YES/NO Dice RPG", session.RulesPath+"#yes-no"),
		),
		outcomes(),
		rpgSolo(r.s.State().Solo.Table).ID("rpgsolo"),
		yesNo(),
	).Class("reference")}
}

func outcomes() *kit.Node {
	var rows [][]string
	for _, o := range rules.Outcomes {
		rows = append(rows, []string{o.String(), o.Meaning()})
	}
	return kit.Section("Six answers",
		kit.P("RPGSolo and YES/NO Dice RPG both settle a question with one of these. You supply the and or the but."),
		kit.Grid("The six outcomes", []string{"Answer", "What it means"}, rows...),
		rule("[Ruling] marks our answer where a game is silent or slips. [House] marks something we added."),
	)
}

// rule sets a paragraph, in which *words* are bold and [words] are badges.
func rule(text string) *kit.Node { return marked(kit.El("p"), text) }

func steps(texts ...string) *kit.Node {
	return kit.El("ol", kit.Each(texts, func(text string) *kit.Node { return marked(kit.El("li"), text) })...)
}

func marked(n *kit.Node, text string) *kit.Node {
	for {
		i := strings.IndexAny(text, "*[")
		if i < 0 {
			return n.Add(kit.Text(text))
		}
		closer, piece := "*", kit.El("strong")
		if text[i] == '[' {
			closer, piece = "]", kit.El("span").Class("badge")
		}
		inside, rest, _ := strings.Cut(text[i+1:], closer)
		n.Add(kit.Text(text[:i]), piece.Add(kit.Text(inside)))
		text = rest
	}
}
