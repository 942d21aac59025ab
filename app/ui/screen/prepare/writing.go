package prepare

import (
	"regexp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/markdown"
)

// writing holds the keys of the Markdown texts that are open for typing. The others are shown as they read.
type writing map[string]bool

var markdownMark = regexp.MustCompile(`(?m)[*_~|\[\x60]|^\s*(?:[#>+-]|\d+[.)])`)

// readsAsTyped reports whether a text is so short and plain that its field shows it as well as a preview would.
func readsAsTyped(typed string) bool {
	const longest = 160
	return len(typed) <= longest && !markdownMark.MatchString(typed)
}

// open puts the cursor in a text.
func (w writing) open(t typing) {
	w[t.key()] = true
	t.saved.s.Stage.AfterDraw(browser.Element(t.key()).Focus)
}

// box draws a Markdown text under its label, with any other buttons that it has.
func (w writing) box(t typing, class, label, placeholder string, buttons ...app.UI) app.UI {
	draft, form := t.draft()
	onlyField := readsAsTyped(draft.Get()) || form.Changed()
	body := markdown.Of(draft.Get())
	flip := kit.Plain(text.T("Edit"), func() { w.open(t) }).Label(text.T("Edit %s", label))
	if onlyField || w[t.key()] {
		field := &kit.Field{Label: label, Placeholder: placeholder, ID: browser.Element(t.key()), Lines: 4}
		field.Quiet, field.Story = true, true
		field.Value.Set = func(typed string) {
			w[t.key()] = true
			t.set(typed)
		}
		body = t.in(field)
		flip = kit.Plain(text.T("Preview"), func() { delete(w, t.key()) }).Label(text.T("Preview %s", label))
	}
	head := append([]app.UI{kit.Span("eyebrow", label).Aria("hidden", true), kit.If(!onlyField, flip)}, buttons...)
	return kit.Div("prepared-text", kit.Div("prepared-head", head...), body).Class(class)
}

// notes is the box of a text that never leaves the GM's screen.
func (w writing) notes(t typing, placeholder string) app.UI {
	return w.box(t, "veiled", text.T("Private notes"), placeholder)
}
