// Package ui is the shell around the screens, and their routes.
//
// go-app renders every ancestor of an element that had an event, the root first. The root
// then gives the session a new Ref, which reaches every component that shows the game.
// Components with plain fields of their own, such as an entry or a fighter, are skipped.
package ui

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules/genre"
)

// root ties the shell to the browser. Every address leads to it, and go-app keeps the
// first instance for good.
type root struct {
	app.Compo
	device play.Device
	shell  *shell

	ctx     app.Context
	started bool
	// hadFocus is whether anything had the focus before the latest render.
	hadFocus bool
	// onDialogStep is set while the history stands on the step that Back closes a dialog from.
	onDialogStep bool
	told         toldToBrowser
}

// toldToBrowser is what the browser was last told, so that it hears only of changes.
type toldToBrowser struct {
	rollSeq  int
	settings *archive.Settings
	status   live.Status
	sync     syncState
	look     genre.Look
	// unsaved is set while the start-up script holds values that could not be stored.
	unsaved bool
}

// Run starts the app on a device, and never returns.
func Run(device play.Device) {
	app.RouteWithRegexp(".*", func() app.Composer { return &root{device: device} })
	app.RunWhenOnBrowser()
}

// OnInit opens the game and the first screen.
func (r *root) OnInit() {
	r.shell = newShell(r.device, r)
	r.shell.s.Wide = browser.Wide()
	r.shell.offeredLanguage = browser.TakeLanguageOffer()
	r.navigate()
}

// OnMount starts listening to the browser.
func (r *root) OnMount(ctx app.Context) {
	r.ctx, r.started = ctx, true
	r.listenForGame()
	r.listenForPairing()
	r.listenForPlayer()
	r.startPictures()
	browser.SetTitle(r.shell.title())
	r.rendered()
	browser.Ready()
}

func (r *root) listenForGame() {
	game := r.shell.s.Game
	readStorage := func() {
		game.SyncTabs()
		r.Redraw()
	}
	browser.OnStorage(readStorage)
	browser.OnHidden(game.Suspend)
	browser.OnHidden(game.Linked.PageHidden)
	browser.OnGone(game.Live.PageClosed)
	browser.OnOnline(game.Live.PageShown)
	browser.OnVisible(func() {
		r.told.settings = nil // A hidden page loses its wake lock.
		readStorage()
		game.Live.PageShown()
		game.Linked.PageShown()
	})
	browser.OnOffer(r.Redraw)
}

func (r *root) listenForPlayer() {
	sh := r.shell
	browser.OnLinks(r.Go, r.traversed)
	browser.TapOnSight()
	browser.OnSelect(".book", func(words string) { sh.offer.Select(words) })
	browser.OnUse(func() {
		browser.StayAwake()
		sh.s.Game.Linked.NoteUse()
		if sh.s.Stage.ClearProblem() {
			r.Redraw()
		}
	})
	r.listenForFolding()
	browser.OnResize(r.fitPanes)
	browser.OnKey(func(e browser.Event) {
		if do := sh.shortcut(e.Key()); do != nil {
			e.Prevent()
			do()
			r.Redraw()
		}
	})
}

// Redraw implements kit.Host.
func (r *root) Redraw() {
	if r.started {
		r.ctx.Dispatch(func(app.Context) {})
	}
}

// After implements kit.Host.
func (r *root) After(d time.Duration, do func()) { r.device.Clock.After(d, do) }

// Render implements app.Composer.
func (r *root) Render() app.UI {
	if r.started {
		r.hadFocus = browser.Focused()
		r.ctx.Defer(func(app.Context) { r.rendered() })
	}
	return &layout{Ref: r.shell.s.NextRef(), Shell: r.shell}
}

// rendered brings the browser in line with the page.
func (r *root) rendered() {
	s := r.shell.s
	s.Stage.Drawn()
	r.addDialogStep()
	if r.hadFocus {
		heading.Hold()
	}
	browser.RewordMissing(r.absent)
	r.revealRoll(s.Game)
	r.applySettings(s.Game)
	r.applySync(s.Game.Paired)
	r.applyLook(cmp.Or(s.TriedLook, s.Game.State().Look()))
	if failing := s.Game.Backups.Health().Failure != nil; failing || r.told.unsaved {
		r.told.unsaved = failing
		browser.HoldUnsaved(s.Game.Backups.Unsaved())
	}
}

func (r *root) revealRoll(game *play.Game) {
	seq := game.Card().Seq
	if seq != r.told.rollSeq && game.JustRolled() {
		browser.BeforePaint(result.Reveal)
	}
	r.told.rollSeq = seq
}

func (r *root) applyLook(look genre.Look) {
	if look != r.told.look {
		r.told.look = look
		browser.SetLook(string(look))
	}
}

// fitPanes has one pane or two, as there is room.
func (r *root) fitPanes() {
	if wide := browser.Wide(); wide != r.shell.s.Wide {
		r.shell.s.Wide = wide
		r.Redraw()
	}
}

func (r *root) applySettings(game *play.Game) {
	status := game.Live.Status()
	if status != r.told.status {
		r.told.status = status
		browser.SetLive(string(status))
	}
	settings := game.Settings()
	serving := status == live.Hosting || r.shell.route.Path == session.DisplayPath || game.Backups.Transferring()
	settings.KeepAwake = settings.KeepAwake || serving
	if r.told.settings == nil || *r.told.settings != settings {
		r.told.settings = &settings
		browser.SetTheme(string(settings.Theme))
		browser.SetTextSize(string(settings.TextSize))
		r.fitPanes()
		browser.KeepAwake(settings.KeepAwake)
	}
}
