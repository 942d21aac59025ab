package call

import (
	"slices"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/exchange/prose"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/session"
	"yesand/rules"
)

// preparedOutcomes shows the GM what the present part's notes say of the answers that were rolled.
func preparedOutcomes(s *session.Session) app.UI {
	state := s.Game.State()
	if s.Role() != session.GM || !state.Adventure.On() {
		return nil
	}
	var rolled []rules.Outcome
	for _, a := range state.Call.Answers {
		if a.Entry == 0 {
			continue
		}
		if check, is := entryOf(s, a).Body.(journal.Check); is {
			rolled = append(rolled, check.Outcome())
		}
	}
	part, _ := state.Adventure.Present()
	lines := outcomeLines(part.Notes, state.Call.Question, rolled)
	if lines == "" {
		return nil
	}
	label := text.T("From your notes")
	return kit.Group("cue-notes call-outcomes", label, kit.Lock.SVG(), markdown.Of(lines)).TabIndex(0)
}

// outcomeLines finds in a GM's notes the Markdown for a question's rolled outcomes. That is a paragraph
// that starts with the question and a colon, or else the items that start with those outcomes, in a
// list under a heading with which the question starts.
func outcomeLines(notes, question string, rolled []rules.Outcome) string {
	asked := bare(question)
	if asked == "" || len(rolled) == 0 {
		return ""
	}
	var heading, closest string
	var items []prose.Piece
	for _, block := range prose.Parse(notes) {
		switch {
		case block.Kind == prose.Heading:
			heading = bare(block.Flat())
		case block.Kind == prose.Paragraph && labelOf(block) == asked:
			return new(prose.Writer).Blocks(block)
		case block.Kind == prose.Bullets || block.Kind == prose.Numbers:
			found := itemsFor(block, rolled)
			if found != nil && len(heading) > len(closest) && strings.HasPrefix(asked+" ", heading+" ") {
				closest, items = heading, found
			}
		}
	}
	return new(prose.Writer).Blocks(items...)
}

// itemsFor gives the blocks of a list's items that start with any of the outcomes, in English or in
// the screen's language.
func itemsFor(list prose.Piece, outcomes []rules.Outcome) (blocks []prose.Piece) {
	for _, item := range list.Children {
		label := labelOf(item)
		isLabel := func(o rules.Outcome) bool { return label == bare(o.Slug()) || label == bare(text.Outcome(o)) }
		if slices.ContainsFunc(outcomes, isLabel) {
			blocks = append(blocks, item.Children...)
		}
	}
	return blocks
}

// labelOf gives the bare words before a block's first colon.
func labelOf(block prose.Piece) string {
	label, _, _ := strings.Cut(block.Flat(), ":")
	return bare(label)
}

// bare gives some words in lower case, with no punctuation.
func bare(words string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(words), isGap), " ")
}
