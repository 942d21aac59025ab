// Package merged is the screen that follows a merge, and that holds the values which two copies
// both changed until the player has seen them.
package merged

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/versions"
	"yesand/app/ui/session"
)

// conflictsAtOnce is how many are shown. Going on dismisses only those.
const conflictsAtOnce = 30

// Screen shows the latest merge, if it has just been made, and the conflicts that are kept.
type Screen struct {
	app.Compo
	session.Visit

	// restore is nil unless the player has come straight from one.
	restore *play.Restore
	// conflicts are those shown, and unshown counts the rest.
	conflicts []namedConflict
	unshown   int
}

// namedConflict has the name of its table or adventure, or of its campaign if that is not the open one.
type namedConflict struct {
	play.KeptConflict
	within string
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() {
	sc.restore, sc.S.JustMerged = sc.S.JustMerged, nil
	sc.listConflicts()
}

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) { sc.listConflicts() }

func (sc *Screen) listConflicts() {
	game := sc.S.Game
	game.Conflicts.NoteSeen()
	var all []namedConflict
	for _, l := range game.Campaigns.List() {
		for _, c := range game.Conflicts.In(l.ID) {
			if !l.Deleted {
				all = append(all, namedConflict{c, kit.When(l.ID != game.Campaigns.Open().ID, l.Name)})
			}
		}
	}
	for _, c := range slices.Concat(game.Conflicts.InAdventures(), game.Conflicts.InTables()) {
		all = append(all, namedConflict{c, c.Holder})
	}
	shown := min(len(all), conflictsAtOnce)
	sc.conflicts, sc.unshown = all[:shown], len(all)-shown
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	onward := text.T("Go on playing")
	if sc.unshown > 0 {
		onward = text.N("Show the last one", "Show the other %d", sc.unshown)
	}
	title, subtitle := text.Campaign(sc.S.Game.State().Name), text.T("Played on two devices")
	if sc.restore != nil && !mergesAStory(sc.restore.Plan()) {
		title, subtitle = text.T("Your copies"), text.T("Changed on two devices")
	}
	return sc.S.Page(kit.Page{
		Title:    title,
		Subtitle: kit.Span("", subtitle),
		Form:     true,
		Body:     kit.Stack(sc.picturesLeft(), sc.sources(), sc.choices(), sc.undoHint()),
		Dock: kit.Buttons(
			kit.If(sc.restore != nil && sc.restore.CanUndo(), kit.Button(text.T("Undo the merge"), sc.undo)),
			kit.Primary(onward, sc.goOn),
		),
	})
}

func mergesAStory(plan archive.Plan) bool {
	return slices.ContainsFunc(
		plan.Campaigns,
		func(c archive.PlannedCampaign) bool { return c.Action == archive.Merge },
	)
}

func (sc *Screen) sources() app.UI {
	if sc.restore == nil {
		return kit.Nothing()
	}
	plan := sc.restore.Plan()
	heading := text.T("Both copies are now one")
	if mergesAStory(plan) {
		heading = text.T("Both are now in the story")
	}
	cards := []app.UI{app.H2().Text(heading)}
	for _, c := range plan.Campaigns {
		if c.Action == archive.Merge {
			name := kit.If(len(plan.Campaigns) > 1, app.H3().Text(c.Name()))
			cards = append(cards, kit.Card(name, &versions.Sources{Preview: c.Merged.Preview}))
		}
	}
	for _, a := range plan.Adventures {
		if a.Action == archive.Merge {
			cards = append(cards, kit.Card(app.H3().Text(a.Title), &versions.Sources{Preview: a.Preview}))
		}
	}
	for _, t := range plan.Tables {
		if t.Action == archive.Merge {
			cards = append(cards, kit.Card(app.H3().Text(t.Name), &versions.Sources{Preview: t.Preview}))
		}
	}
	return kit.Stack(cards...)
}

func (sc *Screen) choices() app.UI {
	s, n := sc.S, len(sc.conflicts)+sc.unshown
	if n == 0 {
		return kit.If(sc.restore == nil, kit.Empty(kit.Book, text.T("Nothing to choose"),
			text.T("When two copies of a story change the same thing, both versions wait here.")))
	}
	isSurplus := func(c namedConflict) bool { return c.Surplus }
	cards := kit.Each(sc.conflicts, func(c namedConflict) app.UI {
		return &versions.Conflict{
			Conflict: s.Game.Paired.WithDevices(c.Conflict),
			Within:   c.within,
			Use:      func() { s.Stage.Refused(s.Game.Conflicts.Use(c.KeptConflict)) },
			Drop:     func() { s.Stage.Refused(s.Game.Conflicts.Dismiss(c.KeptConflict)) },
		}
	})
	return kit.Stack(
		app.H2().Class("eyebrow").Text(text.N("%d thing was changed on both", "%d things were changed on both", n)),
		kit.Stack(cards...),
		kit.Hint(text.T("Going on keeps the versions in use, and forgets the others.")),
		kit.If(slices.ContainsFunc(sc.conflicts, isSurplus), kit.Hint(text.T("Whatever had no room waits here."))),
	)
}

// undoHint says what undoing the merge would do on paired devices.
func (sc *Screen) undoHint() app.UI {
	if sc.restore == nil || !sc.restore.CanUndo() || !sc.S.Game.Paired.Shares(sc.restore.Plan().IDs(archive.Merge)...) {
		return kit.Nothing()
	}
	return kit.Hint(text.T("If you undo the merge, your paired devices follow. " +
		"Their merged copies go to their Recently deleted."))
}

func (sc *Screen) undo() {
	if !sc.S.Stage.Refused(sc.restore.Undo()) {
		sc.S.Stage.Swap(session.PlayPath)
		sc.S.Stage.Say(text.T("This device’s earlier copy is back."))
	}
}

// goOn dismisses the conflicts that the player has seen. A surplus is no version of anything
// in use, so it stays until it is let go by name.
func (sc *Screen) goOn() {
	var seen []play.KeptConflict
	for _, c := range sc.conflicts {
		seen = append(seen, c.KeptConflict)
	}
	seen = slices.DeleteFunc(seen, func(c play.KeptConflict) bool { return c.Surplus })
	switch {
	case sc.S.Stage.Refused(sc.S.Game.Conflicts.Dismiss(seen...)):
	case sc.unshown > 0 && len(seen) > 0:
		sc.S.Stage.AfterDraw(session.Pane.ScrollToStart)
	default:
		sc.S.Stage.Swap(session.PlayPath)
	}
}

// picturesLeft says so if the merge could not store all of its pictures.
func (sc *Screen) picturesLeft() app.UI {
	if sc.restore == nil || sc.restore.PictureOutcome().Refused == 0 {
		return kit.Nothing()
	}
	return kit.Problem(backups.PicturesLeft(sc.restore.PictureOutcome()))
}
