package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
)

// Selectable is one of a Select's options. Lang is set if its name is not in the page's language.
type Selectable struct{ Value, Name, Lang string }

// Select makes a labelled drop-down list. Pick reports whether it took the value: if not, the list goes back.
func Select(id browser.Element, label string, options []Selectable, picked string, pick func(string) bool) app.UI {
	changed := func(e browser.Event) {
		if !pick(e.Text()) {
			e.SetText(picked)
		}
	}
	list := On("change", changed, func() app.HTMLElem {
		var items []app.UI
		for _, o := range options {
			item := app.Option().Value(o.Value).Attr("lang", o.Lang).Attr("selected", When(o.Value == picked, "true"))
			items = append(items, item.Text(o.Name))
		}
		return app.Elem("select").ID(string(id)).Body(items...)
	})
	return Div("field", app.Label().Class("caption").For(string(id)).Text(label), list)
}
