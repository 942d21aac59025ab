package arc

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/prose"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/cover"
	"yesand/app/ui/part/portrait"
	"yesand/app/ui/part/saving"
	"yesand/app/ui/session"
	"yesand/rules/opening"
)

// ClosingPage is what Play shows of a finished story.
func ClosingPage(s *session.Session) kit.Page {
	state, closing := s.Game.State(), s.Game.Closing()
	line := lastLine(closing.Passage)
	person := func(fate journal.Fate) app.UI { return fateLine(state, fate) }
	sequel := kit.LinkButton(text.T("Deal a sequel"), session.SequelHref).Class("primary")
	changeCover := kit.Plain(text.T("Change the cover"), func() { portrait.EditCover(s, s.Game.Campaigns.Open()) })
	return kit.Page{
		Title: text.Campaign(state.Name),
		Body: kit.Div("closing",
			kit.Div("closing-cover", cover.Banner(s)),
			app.H2().Text(tell.TheEnd()),
			kit.If(line != "", kit.P(line).Class("last-line").Dir("auto")),
			kit.Hint(tell.Tally(closing.Ending)),
			kit.List(kit.Each(closing.Fates, person)...),
			kit.Div("actions", reopenButton(s), s.IfMay(engine.SetCover{}, changeCover)),
		),
		Dock: kit.Div("closing-ways",
			kit.Buttons(
				kit.LinkButton(text.T("Read it"), session.ReadPath),
				kit.Button(text.T("Share the book"), func() { saving.ShareBook(s, s.Game.Campaigns.Open().ID) }),
			),
			s.IfMay(engine.BeginStory{}, kit.Buttons(sequel)),
		),
	}
}

// lastLine gives the end of a passage, in as many whole sentences as fit a few lines.
func lastLine(passage string) string {
	const most = 160
	words := strings.Fields(prose.Flat(passage))
	start, length := len(words), 0
	sentence := -1
	for start > 0 && length+utf8.RuneCountInString(words[start-1]) <= most {
		start--
		length += utf8.RuneCountInString(words[start]) + 1
		if start == 0 || opening.EndsSentence(words[start-1]) {
			sentence = start
		}
	}
	switch {
	case sentence >= 0:
		return strings.Join(words[sentence:], " ")
	case start < len(words):
		return "…" + strings.Join(words[start:], " ")
	case len(words) > 0: // A script without spaces makes one long word.
		letters := []rune(words[start-1])
		return "…" + string(letters[len(letters)-most:])
	}
	return ""
}

func fateLine(state *campaign.State, fate journal.Fate) app.UI {
	name := cmp.Or(state.NameOf(campaign.Recruit{Character: fate.Who}), fate.Name)
	return kit.Div("item", faceOf(state, fate.Who, name).Described(), kit.Words(name, fate.Text).Dir("auto"))
}

func reopenButton(s *session.Session) app.UI {
	announce := func() { s.Stage.Announce(text.T("The story is open again.")) }
	reopen := kit.Plain(text.T("Reopen this story"), s.Tap(engine.ReopenStory{}, announce))
	return s.IfMay(engine.ReopenStory{}, reopen)
}

// Finished stands in place of the box that asks what happens next.
func Finished(s *session.Session) app.UI {
	return kit.Div("finished", kit.Hint(text.T("This story is finished.")), reopenButton(s))
}
