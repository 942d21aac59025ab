package kit

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"yesand/app/browser"
)

// Binding ties a field to the text that the model holds for it.
type Binding struct {
	Text string
	Set  func(string)
	// Restored says that the text is a draft from before, as yet untouched.
	Restored bool
}

// Bind ties a field to a variable.
func Bind(text *string) Binding {
	return Binding{Text: *text, Set: func(typed string) { *text = typed }}
}

// Field is a labelled place to type.
type Field struct {
	Label       string
	Value       Binding
	Placeholder string
	// Quiet shows the label only to screen readers.
	Quiet bool
	// Lines above zero makes it a box of that height, in which Enter is a new line.
	Lines int
	// Wraps makes a single line fold when it is long. Enter still sends it.
	Wraps bool
	// Send is called by Enter, or in a box by Ctrl+Enter.
	Send func()
	// Numeric brings up the number pad; Code turns off autocorrection.
	Numeric, Code bool
	// Story sets the text in the story's type.
	Story bool
	// First takes the focus when its dialog opens.
	First bool
	ID    browser.Element
}

// Node draws the field. One with no Set can only be read and copied.
func (f Field) Node() *Node {
	input := El("input").Attr("type", "text").Attr("dir", "auto")
	if f.Lines > 0 || f.Wraps {
		input = El("textarea").Attr("dir", direction(f.Value.Text))
		input.Class("lines-"+strconv.Itoa(max(f.Lines, 1))).ClassIf(f.Wraps, "wraps")
	}
	input.ID(f.ID).Attr("placeholder", f.Placeholder).Attr("autocomplete", "off").Flag("autofocus", f.First)
	input.sync = func(id browser.Element) { id.SetText(f.Value.Text) }
	if f.Value.Set == nil {
		input.Flag("readonly", true).On("focus", browser.Event.SelectAll)
	} else {
		input.On("input", func(e browser.Event) { f.Value.Set(e.Text()) })
	}
	if f.Numeric {
		input.Attr("inputmode", "numeric")
	}
	if f.Code {
		input.Attr("autocapitalize", "none").Attr("autocorrect", "off").Attr("spellcheck", "false")
	}
	if f.Send != nil {
		input.On("keydown", f.sendOnEnter)
	}
	label := El("label", Span("caption", f.Label).ClassIf(f.Quiet, "unseen"), input)
	return Div("field", label, If(f.Value.Restored, Span("restored", "Your draft is back"))).ClassIf(f.Story, "story")
}

func (f Field) sendOnEnter(e browser.Event) {
	if key := e.Key(); key.Name == "Enter" && !key.Composing && (key.Command || f.Lines == 0) {
		e.Prevent()
		f.Send()
	}
}

// direction goes by a text's first letter, as dir="auto" does, but in a box that
// takes quadratic time over the lines.
func direction(text string) string {
	letters := strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if first, _ := utf8.DecodeRuneInString(letters); first >= '\u0590' && first <= '\u08ff' {
		return "rtl"
	}
	return "ltr"
}

// Checkbox makes a labelled tick box, with a line of explanation if hint is set.
func Checkbox(label, hint string, on bool, set func(bool)) *Node {
	box := El("input").Attr("type", "checkbox").On("change", func(e browser.Event) { set(e.Checked()) })
	box.sync = func(id browser.Element) { id.SetChecked(on) }
	return Div("checkbox", El("label", box, Span("", label)), If(hint != "", Hint(hint)))
}

// Tick is a Checkbox for a value held by the screen.
func Tick(label, hint string, on *bool) *Node {
	return Checkbox(label, hint, *on, func(ticked bool) { *on = ticked })
}

// FileField makes a labelled file picker. It sets no accept list, because iOS
// would then refuse files that it should not.
func FileField(label string, chosen func(browser.Event)) *Node {
	input := El("input").Attr("type", "file").On("change", chosen)
	return Div("field", El("label", Span("caption", label), input))
}

// Form stacks fields, and calls submit on Enter or its Submit button.
func Form(submit func(), children ...*Node) *Node {
	return El("form", children...).Class("stack").On("submit", func(e browser.Event) {
		e.Prevent()
		submit()
	})
}

// Inline sets a field and its buttons on one line.
func Inline(children ...*Node) *Node { return Div("inline", children...) }
