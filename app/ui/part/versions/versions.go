// Package versions shows a merge: what comes from which copy, and the values that both changed.
package versions

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/merge"
	model "yesand/app/picture"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/picture"
)

// Sources says what each of two copies gives to their merge.
type Sources struct {
	app.Compo
	Preview reconcile.Preview
}

// Render implements app.Composer.
func (s *Sources) Render() app.UI {
	return kit.Div("sources",
		source(text.T("From the other copy"), s.Preview.Theirs),
		source(text.T("From this device"), s.Preview.Mine),
	)
}

func source(name string, c reconcile.Contribution) app.UI {
	const most = 6
	lines := tell.Contribution(c)
	if rest := len(lines) - most; rest > 1 {
		lines = append(lines[:most], text.N("%d more change", "%d more changes", rest))
	}
	items := kit.Each(lines, func(line string) app.UI { return app.Li().Text(line) })
	return kit.If(len(lines) > 0, kit.Group("source", name, kit.Span("name", name), app.Ul().Body(items...)))
}

// Conflict shows the version of a value that is in use, and the other.
type Conflict struct {
	app.Compo
	// Use puts the other version in use, and Drop forgets it. They are nil in a preview.
	Use, Drop func()
	Conflict  reconcile.Conflict
	// Within names the campaign or the table, where the screen does not.
	Within string
}

// Render implements app.Composer.
func (c *Conflict) Render() app.UI {
	k := c.Conflict
	title := text.Dotted(c.Within, tell.Subject(k.Subject))
	heading := app.H3().Body(kit.If(k.Secret, kit.Lock.SVG()), kit.Span("", title))
	use := kit.If(c.Use != nil, kit.Plain(text.T("Use this"), c.Use))
	if k.Surplus {
		drop := kit.If(c.Drop != nil, kit.Plain(text.T("Let it go"), c.Drop).Removes())
		return kit.Group("card stack versions", title, heading,
			c.version("other", text.T("No room for it in its list"), k.Other, use, drop))
	}
	return kit.Group("card stack versions", title, heading,
		c.version("in-use", cmp.Or(kit.When(c.Use == nil, text.T("Will be used")), text.T("In use")), k.InUse),
		c.version("other", kit.When(c.Use == nil, text.T("Kept for you to see")), k.Other, use),
	)
}

func (c *Conflict) version(class, status string, v reconcile.Version, buttons ...app.UI) app.UI {
	about := text.Dotted(
		status,
		kit.When(v.Here, text.T("This device")),
		kit.When(v.Device != "", text.T("From %s", v.Device)),
		kit.When(v.At != 0, text.DateTime(v.At.Time())),
	)
	words := kit.P(tell.Version(c.Conflict.Subject, v)).Class("wording").Attr("dir", "auto")
	return kit.Div("version "+class, kit.Span("hint", about), thumbnail(v), words, kit.Div("actions", buttons...))
}

// thumbnail shows a version that is a picture, since two may have one description, or none.
func thumbnail(v reconcile.Version) app.UI {
	p, _ := merge.Decode[model.Picture](v.Value) // Any other value is no picture.
	return kit.If(p.Hash.Validate() == nil, picture.Thumbnail(p))
}
