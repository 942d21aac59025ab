package desk

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/encounter"
	"yesand/app/ui/part/kept"
	"yesand/app/ui/part/mention"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

const (
	secretDraft archive.DraftName = "secret"
	// kindDraft holds the kind of world item that the secret is, or nothing for a note.
	kindDraft archive.DraftName = "secret-kind"
)

func (p *party) secrets() app.UI {
	s := p.S
	state := s.Game.State()
	note := func(n campaign.SecretNote) app.UI { return &looseNote{S: s, Note: n} }
	lines := []app.UI{result.OnlyYou(text.T("Only you see these"))}
	lines = append(lines, kit.Each(state.SecretNotes, note)...)
	lines = append(lines, kit.Each(state.Encounters, p.encounter)...)
	for _, item := range state.World {
		if item.Secret {
			lines = append(lines, &secretItem{S: s, Item: item, Face: mention.FaceOf(s, item)})
		}
	}
	for _, c := range state.Characters {
		if !c.Secret {
			continue
		}
		if _, inWorld := campaign.Find(state.World, c.ID); !inWorld {
			sheet := kit.Link(session.CharacterHref(c.ID), emblem.In(state, c), kit.Words(c.Name, c.Concept))
			lines = append(lines, kit.Div("member secret", sheet, kept.Secrecy(s, c.ID, true)))
		}
	}
	lines = append(lines, p.pictures()...)
	lines = append(lines, p.rolls()...)
	nextRoll := kit.Chips(text.T("For the next roll"), attempt.SecretSwitch(s))
	return kit.Stack(kit.Stack(lines...).Class("members"), p.form(), nextRoll)
}

func (p *party) encounter(e campaign.Encounter) app.UI {
	words := kit.Words(e.Name, tell.Lineup(*p.S.Game.State(), e.Lineup))
	open := kit.Link(session.PrepareHref(e.ID), emblem.Of(yesno.Sheet{GM: true}), words)
	return kit.Div("member secret", open, encounter.Start(p.S, e))
}

// secretItem is the line of something in the world that only the GM knows of.
type secretItem struct {
	app.Compo
	S    *session.Session
	Item journal.WorldItem
	// Face has the line rendered again when the emblem on its sheet changes.
	Face emblem.Face
}

func (l *secretItem) Render() app.UI {
	s, item := l.S, l.Item
	detail := cmp.Or(tell.ItemStatus(item), rules.Shorten(item.Note, 80), tell.Kind(item.Kind))
	tick := kit.Plain(text.T("Tick"), kept.Tick(s, item)).Label(text.T("Tick %s", item.Name))
	return kit.Div("member secret",
		kit.Tap(func() { kept.Open(s, item.ID) }, mention.Emblem(s, item), kit.Words(item.Name, detail)),
		kit.If(item.Kind == journal.ClockItem && !item.Full(), tick),
		kept.Secrecy(s, item.ID, true),
	)
}

// rolls renders the latest few secret rolls. The journal's search has them all.
func (p *party) rolls() (lines []app.UI) {
	const most = 3
	for _, e := range p.recent {
		if e.Secret && tell.Entry(e).Answer != "" && len(lines) < most {
			lines = append(lines, kit.Div("member secret", result.Line(e), result.RevealButton(p.S, e)))
		}
	}
	return lines
}

// pictures renders the secret pictures among the latest entries. The journal's search has them all.
func (p *party) pictures() (lines []app.UI) {
	for _, e := range p.recent {
		if shown, is := e.Body.(journal.Illustration); is && e.Secret {
			words := kit.Words(rules.Shorten(picture.Alt(shown.Picture), 80), "")
			open := kit.Tap(func() { story.OpenPicture(p.S, e.ID) }, picture.Thumbnail(shown.Picture), words)
			lines = append(lines, kit.Div("member secret", open, result.RevealButton(p.S, e)))
		}
	}
	return lines
}

func (p *party) form() app.UI {
	s := p.S
	typed, kind := s.Game.Drafts.Get(secretDraft), journal.ItemKind(s.Game.Drafts.Get(kindDraft))
	var a engine.Action = engine.SaveSecretNote{Note: campaign.SecretNote{Text: journal.Prose(typed)}}
	if kind != "" {
		item := journal.NewItem(kind, typed)
		item.Secret = true
		a = engine.SaveItem{Item: item}
	}
	keep := s.Tap(a, s.Sent(secretDraft, kindDraft))
	field := &kit.Field{
		Label:       text.T("A secret"),
		Quiet:       true,
		Placeholder: text.T("A secret"),
		Wraps:       true,
		Send:        keep,
	}
	field.Value = s.Draft(secretDraft)
	kinds := append([]journal.ItemKind{""}, journal.ItemKinds[:]...)
	chips := kit.Each(kinds, func(k journal.ItemKind) app.UI {
		pick := func() { s.Game.Drafts.Set(kindDraft, string(k)) }
		return kit.Chip(cmp.Or(tell.Kind(k), text.T("Note")), pick).Pressed(k == kind)
	})
	character := kit.LinkChip(text.T("Character"), session.BuilderPath+"#"+session.SecretFragment)
	return kit.FormOf("members", keep,
		kit.Inline(field, story.SecretPictureField(s), kit.Submit(text.T("Keep secret")).Class("quiet")),
		kit.Chips(text.T("Kind of secret"), append(chips, character)...).Class("strip"),
	)
}
