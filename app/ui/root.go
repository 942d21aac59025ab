// Package ui is the shell around the screens, and their routes.
package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/store"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
)

// retryEvery is how often a refused save is tried again.
const retryEvery = 5 * time.Second

// root is the one go-app component that has a lifecycle. Every address leads to
// it, and go-app keeps the first instance for good.
type root struct {
	app.Compo
	shell  *shell
	canvas kit.Canvas
	// next is the drawing for the coming frame, if it was made ahead.
	next *kit.Drawing

	ctx     app.Context
	mounted bool
	// focused is whether anything had the focus before the latest drawing.
	focused bool
	// seq is that of the roll last drawn.
	seq     int
	retry   *time.Timer
	applied *campaign.Settings
}

// Run starts the app on the given storage, and never returns.
func Run(storage store.Storage) {
	sh := newShell(session.New(storage))
	app.RouteWithRegexp(".*", func() app.Composer { return &root{shell: sh} })
	app.RunWhenOnBrowser()
}

// Prerender gives a route's HTML as a first visit would see it.
func Prerender(r Route) string {
	sh := newShell(session.New(store.Memory{}))
	sh.arrive(r, "")
	return sh.draw().HTML()
}

// OnInit opens the first screen.
func (r *root) OnInit() {
	r.shell.Host, r.shell.wide = r, browser.Wide()
	r.canvas.Handled = r.drawAhead
	r.follow()
}

// OnMount starts listening to the browser.
func (r *root) OnMount(ctx app.Context) {
	r.ctx, r.mounted = ctx, true
	followStorage := func() {
		r.shell.Store.Follow()
		r.Redraw()
	}
	browser.OnStorage(followStorage)
	browser.OnVisible(func() {
		r.applied = nil
		followStorage()
	})
	browser.OnUse(func() {
		if r.shell.Used() {
			r.Redraw()
		}
	})
	browser.OnOffer(r.Redraw)
	browser.OnWide(func() {
		r.shell.wide = browser.Wide()
		r.Redraw()
	})
	browser.OnKey(func(e browser.Event) {
		if do := r.shell.shortcut(e.Key()); do != nil {
			e.Prevent()
			do()
			r.Redraw()
		}
	})
	browser.SetTitle(r.shell.route.Title())
	r.drawn()
	browser.Ready()
}

// OnNav follows a link or the back button.
func (r *root) OnNav(ctx app.Context) {
	if !r.follow() {
		ctx.PreventUpdate()
		return
	}
	browser.SetTitle(r.shell.route.Title())
	r.shell.AfterDraw(heading.Focus)
}

// follow opens the screen that the address names, unless it is open already.
func (r *root) follow() bool {
	path, fragment := browser.Location()
	route := find(path)
	if r.shell.screen != nil && route.Path == r.shell.route.Path && fragment == r.shell.fragment {
		return false
	}
	r.shell.arrive(route, fragment)
	r.next = nil
	return true
}

// Redraw implements session.Host.
func (r *root) Redraw() {
	if r.next = nil; r.mounted {
		r.ctx.Dispatch(func(app.Context) {})
	}
}

// Go implements session.Host.
func (r *root) Go(href string) { r.ctx.Navigate(href) }

// Render implements app.Composer.
func (r *root) Render() app.UI {
	if r.mounted {
		r.ctx.Defer(func(app.Context) { r.drawn() })
	}
	if r.next == nil {
		r.drawAhead()
	}
	next := r.next
	r.next = nil
	return r.canvas.Show(next)
}

// drawAhead uses the 8 ms that go-app waits between an event and its frame.
func (r *root) drawAhead() { r.next, r.focused = r.canvas.Draw(r.shell.draw()), browser.Focused() }

func (r *root) drawn() {
	r.canvas.Sync()
	r.shell.Drawn()
	if seq := r.shell.State().Latest.Seq; seq != r.seq {
		if r.seq = seq; seq == r.shell.Store.Game().Campaign.Revision && browser.Short() {
			result.Element.Reveal()
		}
	}
	if r.focused {
		heading.Hold()
	}
	if settings := r.shell.Store.Settings(); r.applied == nil || *r.applied != settings {
		r.applied = &settings
		browser.SetTheme(string(settings.Theme))
		browser.KeepAwake(settings.KeepAwake)
	}
	if r.shell.Store.Failure() != nil && r.retry == nil {
		r.retry = time.AfterFunc(retryEvery, func() {
			r.retry = nil
			r.shell.Store.Save()
			r.Redraw()
		})
	}
}
