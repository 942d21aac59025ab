package prepare

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
)

// passageList reaches the part's passages. A last one that is emptied stays on screen, and is no longer stored.
func (sc *partScreen) passageList() handle[[]adventure.Passage] {
	list := within(sc.part.handle, func(p *adventure.Part) *[]adventure.Passage { return &p.ReadAloud })
	save := list.edit
	list.edit = func(alter func(*[]adventure.Passage)) error {
		if err := save(alter); err != nil {
			return err
		}
		passages := list.get()
		if len(passages) == 0 || passages[len(passages)-1].Text != "" {
			return nil
		}
		// It goes in a change of its own, or its last letter would be kept in Recently deleted.
		sc.last, sc.wantsLast = passages[len(passages)-1].ID, true
		return save(func(all *[]adventure.Passage) { *all = without(*all, sc.last) })
	}
	return list
}

func passageText(passage item[adventure.Passage]) typing {
	return textOf(passage.handle, "text", func(p *adventure.Passage) *string { return &p.Text })
}

func (sc *partScreen) passages() app.UI {
	list := sc.passageList()
	all := list.get()
	if len(all) == 0 || sc.wantsLast && campaign.IndexOf(all, sc.last) < 0 {
		all = append(slices.Clip(all), adventure.Passage{ID: sc.last})
	}
	boxes := kit.Each(all, func(p adventure.Passage) app.UI {
		label := text.T("Text to read aloud")
		if len(all) > 1 {
			label = text.T("Passage %d", campaign.IndexOf(all, p.ID)+1)
		}
		return sc.passage(itemOf(list, p), label)
	})
	add := func() {
		sc.last, sc.wantsLast = list.newID(), true
		sc.writing.open(passageText(itemOf(list, adventure.Passage{ID: sc.last})))
	}
	another := kit.Div("actions", kit.Plain(text.T("+ Another passage"), add))
	return kit.Stack(kit.Stack(boxes...), kit.If(all[len(all)-1].Text != "", another)).Class("passages")
}

func (sc *partScreen) passage(passage item[adventure.Passage], label string) app.UI {
	remove := func() {
		sc.last, sc.wantsLast = passage.newID(), false
		passage.remove(label)
	}
	bin := kit.IconButton(kit.Bin, text.T("Delete %s", label), remove).Removes()
	buttons := append(movers(passage, label), kit.If(passage.index() >= 0, bin))
	return sc.writing.box(passageText(passage), "", label, text.T("What the heroes see and hear"), buttons...)
}
