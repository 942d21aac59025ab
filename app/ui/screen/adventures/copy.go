package adventures

import (
	"cmp"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	model "yesand/app/picture"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/picture"
	"yesand/rules"
)

// gmCopy sets out a whole adventure, for the screen and for paper. On paper the handouts and the heroes' sheets
// follow on pages of their own, so that they can be given to players with nothing private on them.
func gmCopy(a adventure.Adventure, progress campaign.Progress) kit.HTML {
	sections := []kit.HTML{titlePage(a)}
	for i := range a.Parts {
		progress.Report(i, len(a.Parts))
		sections = append(sections, partHTML(a, i))
	}
	sections = append(sections, castHTML(a, progress), heroesHTML(a))
	for _, p := range a.Parts {
		progress.Pause()
		sections = append(sections, each(p.Handouts, handoutPage))
	}
	return kit.Tag("div", "gm-copy", sections...)
}

func each[T any](items []T, render func(T) kit.HTML) (all kit.HTML) {
	for _, item := range items {
		all += render(item)
	}
	return all
}

// words gives an element that holds some, or nothing if there are none.
func words(tag, class, content string) kit.HTML {
	return kit.Tag(tag, class, kit.Escape(content)).With("dir", "auto").If(content != "")
}

func prose(typed string) kit.HTML { return markdown.HTML(typed, "", nil).If(typed != "") }

func figure(p model.Picture) kit.HTML { return picture.HTML(p).If(!p.IsZero()) }

// block is a panel under a caption, unless it has no content.
func block(class, caption string, content kit.HTML) kit.HTML {
	return kit.Tag("div", kit.Classes("copy-block", class), words("p", "eyebrow", caption), content).If(content != "")
}

func private(notes string) kit.HTML {
	return block("private", text.T("Only you see this"), prose(notes))
}

func titlePage(a adventure.Adventure) kit.HTML {
	var without string
	if off := tell.PartsOff(a.Options); off != "" {
		without = text.T("It is played without %s.", off)
	}
	return kit.Tag("div", "copy-section", prose(a.Pitch), words("p", "hint", without))
}

func partHTML(a adventure.Adventure, index int) kit.HTML {
	p := a.Parts[index]
	title := text.T("Part %d", index+1)
	if p.Title != "" {
		title = text.T("%[1]d. %[2]s // a part's number and title", index+1, p.Title)
	}
	passage := func(passage adventure.Passage) kit.HTML {
		return block("spoken", text.T("To read aloud"), prose(passage.Text))
	}
	handout := func(h adventure.Handout) kit.HTML {
		content := kit.Tag("div", "unprinted", figure(h.Picture), prose(h.Text))
		atEnd := words("p", "hint printed-only", text.T("It has a page of its own, at the end."))
		return block("", text.T("Handout"), words("h3", "", h.Title)+content+atEnd)
	}
	member := func(m adventure.Member) kit.HTML { return fact(m.Name, kindName(m)) }
	return kit.Tag("section", "copy-section",
		words("h2", "", title),
		block("tip", text.T("Tip"), prose(p.Tip)),
		each(p.ReadAloud, passage),
		private(p.Notes),
		block("", text.T("People and places"), each(a.CastOf(p), member)),
		each(p.Handouts, handout),
		block("", text.T("Rolls to call"), each(p.Rolls, rollHTML)),
		each(p.Fights, func(f adventure.Fight) kit.HTML { return fightHTML(a, f) }),
	)
}

// fact is a line that starts with a name in bold.
func fact(name, detail string) kit.HTML {
	return kit.Tag("p", "", words("strong", "", name), " ", kit.Escape(detail)).If(detail != "")
}

func kindName(m adventure.Member) string {
	if m.Kind == journal.PlaceItem {
		return text.T("Place")
	}
	return text.T("Person")
}

func rollHTML(r adventure.Roll) kit.HTML {
	who := text.T("one hero")
	if r.Everyone {
		who = text.T("everyone")
	}
	situation := kit.When(r.Situation != 0, rules.Signed(int(r.Situation)))
	return fact(r.Question, text.Dotted(text.Stat(r.Stat), text.Label(r.Skill), situation, who))
}

func fightHTML(a adventure.Adventure, f adventure.Fight) kit.HTML {
	enemy := func(e adventure.Enemy) kit.HTML {
		sheet := a.SheetOf(e).Under(a.Options)
		name := sheet.Name
		if e.Count > 1 {
			name = text.T("%[1]s × %[2]d", name, e.Count)
		}
		return fact(name, statLine(sheet))
	}
	return block("", text.T("Fight"), words("h3", "", f.Name)+each(f.Enemies, enemy)+private(f.Notes))
}

func castHTML(a adventure.Adventure, progress campaign.Progress) kit.HTML {
	member := func(m adventure.Member) kit.HTML {
		progress.Pause()
		stats := words("p", "", statLine(m.Sheet().Under(a.Options))).If(m.Stats != nil)
		card := words("h3", "", m.Name) + figure(m.Picture) + prose(m.Known)
		return block("", kindName(m), card+stats+private(m.Notes))
	}
	heading := words("h2", "", text.T("People and places"))
	return kit.Tag("section", "copy-section", heading, each(a.Cast, member)).If(len(a.Cast) > 0)
}

func handoutPage(h adventure.Handout) kit.HTML {
	title := words("h2", "", cmp.Or(h.Title, text.T("Handout")))
	return kit.Tag("section", "copy-section own-page printed-only", title, figure(h.Picture), prose(h.Text))
}
