package desk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/prose"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/mention"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/session"
	"yesand/rules/yesno"
)

// cues draws a line for each person, place, handout, roll and fight of a part.
func cues(ref session.Ref, part adventure.Part) app.UI {
	s := ref.S
	cast := s.Game.State().Adventure.Prepared().CastOf(part)
	return kit.Stack(slices.Concat(
		kit.Each(cast, func(m adventure.Member) app.UI { return memberCue(s, m) }),
		kit.Each(part.Handouts, func(h adventure.Handout) app.UI { return handoutCue(s, h) }),
		kit.Each(part.Rolls, func(r adventure.Roll) app.UI { return rollCue(s, r) }),
		kit.Each(part.Fights, func(f adventure.Fight) app.UI { return fightCue(ref, f) }),
	)...).Class("members")
}

// cue is one line: a face, words and a button, over whatever else there is to say.
func cue(face, words, button app.UI, under ...app.UI) app.UI {
	return kit.Div("cue", append([]app.UI{kit.Div("cue-line", face, words, button)}, under...)...)
}

func cueWords(name string, details ...app.UI) app.UI {
	lines := []app.UI{kit.Span("name", name).Dir("auto"), kit.Text(" ")}
	return app.Span().Class("words").Body(append(lines, details...)...)
}

func cueIcon(icon kit.Icon) app.UI { return app.Span().Class("thumbnail").Body(icon.SVG()) }

func cueNotes(notes string) app.UI {
	if strings.TrimSpace(notes) == "" {
		return nil
	}
	return kit.Group("cue-notes", text.T("Only you see this"), kit.Lock.SVG(), markdown.Of(notes))
}

func memberCue(s *session.Session, m adventure.Member) app.UI {
	face := mention.MemberFace(m)
	card, hasCard := s.Game.State().CardOf(m)
	name := cmp.Or(card.Name, m.Name)
	known := kit.Span("detail", cmp.Or(prose.Flat(m.Known), tell.Kind(m.Kind))).Dir("auto")
	announce := func() { s.Stage.Say(text.T("%s is in the story now.", name)) }
	bring := kit.Plain(text.T("Bring in"), s.Tap(engine.BringIn{ID: m.ID}, announce)).Label(text.T("Bring in %s", name))
	words := cueWords(name, known, tick(hasCard && !card.Secret, text.T("In the story")))
	return cue(face.UI(), words, bring, cueNotes(m.Notes))
}

func handoutTitle(h adventure.Handout) string { return cmp.Or(h.Title, text.T("Handout")) }

func handoutCue(s *session.Session, h adventure.Handout) app.UI {
	face := cueIcon(kit.Scroll)
	if !h.Picture.IsZero() {
		face = picture.Thumbnail(h.Picture)
	}
	title, done := handoutTitle(h), s.Game.State().Adventure.IsDone(h.ID)
	words := cueWords(title, kit.Span("detail", text.T("Handout")), tick(done, text.T("In the story")))
	look := kit.Tap(func() { openHandout(s, h) }, face, words).Attr("aria-haspopup", "dialog")
	return cue(nil, look, kit.Plain(text.T("Show"), showHandout(s, h)).Label(text.T("Show %s", title)))
}

// rollCue has one button if everyone rolls, and else one for each hero.
func rollCue(s *session.Session, r adventure.Roll) app.UI {
	using := call.Title(campaign.Call{Attempt: r.Attempt()})
	title, heroes := cmp.Or(r.Question, using), standing(s)
	done := tick(s.Game.State().Adventure.IsDone(r.ID), text.T("Called // of a roll that has been called for"))
	hands := rolledHere(s, r, heroes)
	if r.Everyone || len(heroes) < 2 {
		words := cueWords(title, kit.Span("detail", text.Dotted(using, text.T("everyone"))), hands, done)
		button := kit.Plain(text.T("Call"), callRoll(s, r, heroes...)).Label(text.T("Call %s", title))
		return cue(cueIcon(kit.Die), words, kit.Div("cue-buttons", letThemRoll(s, r, title), button))
	}
	chips := kit.Each(heroes, func(hero yesno.Character) app.UI {
		label := text.T("Call on %[1]s: %[2]s", hero.Name, title)
		return kit.Chip(shortName(hero, heroes), callRoll(s, r, hero)).Label(label)
	})
	words := cueWords(title, kit.Span("detail", text.Dotted(using, text.T("tap who rolls"))), hands, done)
	return cue(cueIcon(kit.Die), words, letThemRoll(s, r, title), kit.Div("chips", chips...))
}

// rolledHere names the heroes who would not roll for themselves at a live table.
func rolledHere(s *session.Session, r adventure.Roll, heroes []yesno.Character) app.UI {
	a := engine.CallRoll{Question: r.Question}
	a.Who, a.Themselves = call.Asked(s, heroes)
	rolled, _ := call.Hands(s, a)
	return kit.If(rolled != "", kit.Span("detail", " "+rolled))
}

// shortName is a hero's first name, unless another of the party starts the same way.
func shortName(hero yesno.Character, party []yesno.Character) string {
	first, _, _ := strings.Cut(hero.Name, " ")
	shares := func(other yesno.Character) bool { return other.ID != hero.ID && strings.HasPrefix(other.Name, first) }
	if slices.ContainsFunc(party, shares) {
		return hero.Name
	}
	return first
}

func fightCue(ref session.Ref, f adventure.Fight) app.UI {
	s, state := ref.S, ref.S.Game.State()
	var foes campaign.Lineup
	for _, enemy := range f.Enemies {
		name := state.Adventure.Prepared().SheetOf(enemy).Name
		foes.Recruits = append(foes.Recruits, campaign.Recruit{Name: name, Count: enemy.Count})
	}
	enemies := tell.Lineup(*state, foes)
	title := cmp.Or(f.Name, enemies, text.T("Fight"))
	rating := &rating{Ref: ref, Fight: f.ID, Enemies: kit.When(f.Name != "", enemies)}
	start := kit.Plain(text.T("Start"), startFight(s, f.ID)).Label(text.T("Start %s", title))
	start.Disabled(state.Fight.On() || len(f.Enemies) == 0)
	words := cueWords(title, rating, tick(state.Adventure.IsDone(f.ID), text.T("Fought")))
	return cue(emblem.Of(yesno.Sheet{GM: true}), words, start, cueNotes(f.Notes))
}
