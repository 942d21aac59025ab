package whispers

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/markdown"
	pictures "yesand/app/ui/part/picture"
	"yesand/app/ui/session"
	"yesand/rules"
)

func threadDialog(s *session.Session, with rules.ID) kit.Dialog {
	return func() kit.Sheet {
		title := text.T("Whispers with the GM")
		if with != whisper.GM {
			title = text.T("Whispers with %s", s.Game.Live.Whispers().With(with).Name)
		}
		return kit.Sheet{Title: title, Body: &thread{Ref: s.Ref(), With: with}}
	}
}

// thread is the whispers with one seat or the GM, over the field for the next.
type thread struct {
	app.Compo
	session.Ref
	With rules.ID
}

// CompoID keeps one seat's field from becoming another's.
func (t *thread) CompoID() string { return string(t.With) }

func (t *thread) whispers() play.Whispers { return t.S.Game.Live.Whispers() }

// OnMount implements app.Mounter.
func (t *thread) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

// OnUpdate takes what is in sight as read.
func (t *thread) OnUpdate(app.Context) {
	if t.whispers().MarkRead(t.With) {
		t.S.Stage.Redraw()
	}
}

// Render implements app.Composer.
func (t *thread) Render() app.UI {
	c := t.whispers().With(t.With)
	limit := text.N("Only the latest %d is kept.", "Only the latest %d are kept.", whisper.MaxKept)
	private := text.T("Nobody else sees these. They are not in the story, its backups or its exports.")
	remove := kit.Plain(text.T("Delete these whispers"), func() { t.S.Stage.Prompt(t.askToDelete) })
	about := kit.Div("about",
		kit.Hint(text.Sentences(private, kit.When(len(c.Lines) >= whisper.MaxKept/2, limit))),
		kit.If(len(c.Lines) > 0, remove),
	)
	// The outer box runs backward, which keeps the newest in sight.
	lines := kit.Div("", about, kit.Div("lines", kit.Each(c.Lines, t.line)...).Role("log"))
	return kit.Div("whispers",
		kit.Group("said", text.T("The whispers so far"), lines).TabIndex(0),
		kit.If(c.Open && !c.Here, kit.Hint(awayHint(c))),
		kit.If(!c.Open, kit.Hint(text.Error(whisper.ErrNobody))),
		kit.If(c.Open, t.writer()),
	)
}

func awayHint(c play.Confidant) string {
	if c.With == whisper.GM {
		return text.T("A whisper waits here until the GM can be reached.")
	}
	return text.T("A whisper waits here until %s can be reached.", c.Name)
}

func (t *thread) line(line whisper.Line) app.UI {
	var drawn, written app.UI
	if !line.Picture.IsZero() {
		drawn = pictures.Button(t.S, line.Picture)
	}
	if line.Text != "" {
		written = markdown.Of(line.Text)
	}
	waiting := kit.When(line.State == whisper.Waiting, text.T("Not delivered yet"))
	delivered := kit.When(line.State == whisper.Delivered, text.T("Delivered"))
	stamp := kit.Span("stamp", text.Dotted(t.when(line), waiting, delivered))
	return kit.Div("whisper", kit.OrNothing(drawn), kit.OrNothing(written), stamp).Class(kit.When(line.Mine(), "mine"))
}

// when gives a whisper's time, with its date unless that is today's.
func (t *thread) when(line whisper.Line) string {
	now := t.S.Game.Now()
	at := time.Unix(int64(line.At), 0).In(now.Location())
	if text.Date(at) == text.Date(now) {
		return at.Format("15:04")
	}
	return text.DateTime(at)
}

func (t *thread) writer() app.UI {
	s, whispers, to := t.S, t.whispers(), t.With
	draft := whispers.Draft(to)
	write := func(words string) {
		whispers.SetDraft(to, whisper.Content{Text: words, Picture: whispers.Draft(to).Picture})
	}
	attach := func(p picture.Picture) {
		whispers.SetDraft(to, whisper.Content{Text: whispers.Draft(to).Text, Picture: p})
	}
	send := func() {
		if !s.Stage.Refused(whispers.Send(to, whispers.Draft(to))) {
			whispers.SetDraft(to, whisper.Content{})
			s.Stage.ClearMessages()
		}
	}
	var attached app.UI
	if !draft.Picture.IsZero() {
		attached = kit.Div("attached",
			pictures.Thumbnail(draft.Picture),
			kit.Hint(text.T("This picture goes with it.")),
			kit.IconButton(kit.Close, text.T("Leave the picture out"), func() { attach(picture.Picture{}) }),
		)
	}
	label := text.T("Your whisper")
	value := kit.Binding{Text: draft.Text, Set: write}
	return kit.Div("next-whisper", kit.OrNothing(attached), kit.FormOf("writer", send,
		pictures.OneIconField(s, text.T("Whisper a picture"), attach),
		&kit.Field{Label: label, Placeholder: label, Quiet: true, Wraps: true, Value: value, Send: send},
		kit.Submit(text.T("Send")),
	))
}

func (t *thread) askToDelete() kit.Sheet {
	s := t.S
	remove := func() {
		s.Stage.Prompt(nil)
		t.whispers().Delete(t.With)
		if !t.whispers().With(t.With).Open {
			s.Stage.CloseAll()
		}
	}
	waiting := t.whispers().With(t.With).Count(whisper.Waiting) > 0
	return kit.Sheet{Title: text.T("Delete these whispers?"), Body: kit.Stack(
		kit.P(text.T("They go from this device for good. The other device keeps those that it has.")),
		kit.If(waiting, kit.Hint(text.T("Those that are not delivered yet will not be sent."))),
		kit.Buttons(kit.Button(text.T("Cancel"), s.Stage.Dismiss), kit.Danger(text.T("Delete"), remove)),
	)}
}
